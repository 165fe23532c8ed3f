locale: en-US
subject: [name]
fields:
  id: {kind: id}
  page: {kind: id}
  price_cents: {kind: money, unit: USD, scale: 0.01, labels: [price], basis: asking price, caveat: null}
  floor_cents: {kind: money, unit: USD, scale: 0.01, speakable: false}
  area: {kind: area, unit: ft2, basis: living area}
  beds: {kind: count, labels: [bedrooms]}
