locale: ko-KR
timezone: Asia/Seoul
subject: [name]
fields:
  price: {kind: money, unit: KRW, labels: [매매가, 가격], basis: 등록가, caveat: null}
  floor_price: {kind: money, unit: KRW, labels: [최저가], speakable: false}
  area: {kind: area, unit: m2, labels: [면적], basis: 전용면적 기준}
