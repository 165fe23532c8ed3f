from speakable.cli.main import process

raise SystemExit(process())
