from speakable.cli.main import main

raise SystemExit(main())
