model_list:
  - model_name: "*"
    litellm_params: {model: "openai/*"}

guardrails:
  - guardrail_name: speakable
    litellm_params:
      guardrail: speakable.adapters.litellm.Speakable
      mode: [pre_call, post_call]
      default_on: true
      contracts: {search: ../agents/listings.yaml}
      passthrough: true
      timezone: Asia/Seoul
