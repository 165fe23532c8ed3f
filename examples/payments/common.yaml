# All that is written by hand for the 30 operations of openapi.yaml.
locale: en-US
timezone: America/New_York
defaults:
  money: {scale: minor, basis: null, caveat: null}
  rate: {numerator: null, denominator: null}
fields:
  "exp_*": {kind: id}
  number: {kind: id}
  exchange_rate: {kind: number}
  "*_cost": {speakable: false}
  risk_score: {speakable: false}
  net: {unit_from: currency, compute: amount - amount_refunded - fee, basis: after refunds and fees}
