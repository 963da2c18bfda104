import { describe, expect, it } from 'vitest'
import { choosePromotions, nextSteps, savingOf } from './promotions'

/** As in `cart('a 900', 'b 2×300')`, in pesos. */
const cart = (...lines: string[]) =>
  lines.map((line) => {
    const [, variantId, quantity = '1', price] = /(\w+) (?:(\d+)×)?(\d+)/.exec(line)
    return { variantId, quantity: Number(quantity), unitPrice: Number(price) * 100 }
  })

const threeForTwo = { id: '3x2', kind: 'buy-pay', buy: 3, pay: 2 }
const tenPercent = { id: 'ten', kind: 'percent', percent: 10 }
const shipping = { id: 'shipping', kind: 'free-shipping' }
const code = (percent) => ({ id: 'typed', code: 'HOLA', kind: 'percent', percent })

it.each([
  [{}, ['a 900', 'b 600'], 0],
  [{}, ['a 900', 'b 600', 'c 300'], 300],
  [{}, ['a 5×900'], 900],
  [{}, ['a 4×900', 'b 600', 'c 300'], 900],
  [{ pay: 1 }, ['a 900', 'b 600', 'c 300'], 900],
  [{ variantIds: ['a', 'b'] }, ['a 2×900', 'b 600', 'c 300'], 600],
])('a 3x2 with %j on %j saves $%i, the cheapest', (changes, lines, pesos) => {
  expect(savingOf({ ...threeForTwo, ...changes }, cart(...lines))).toBe(pesos * 100)
})

it('takes no more off than the goods that it is for cost', () => {
  const off = { id: '1', kind: 'amount', amount: 500_00, variantIds: ['b'] }
  expect(savingOf(off, cart('a 900', 'b 300'))).toBe(300_00)
})

describe('a cart', () => {
  const chosen = (promotions, lines = cart('a 3×300')) =>
    Object.values(choosePromotions(promotions, lines)).map((each) => each?.id)

  it('gets its best promotion or the code, whichever saves more, plus free shipping', () => {
    expect(chosen([tenPercent, threeForTwo, shipping, code(30)])).toEqual(['3x2', 'shipping'])
    expect(chosen([tenPercent, threeForTwo, shipping, code(40)])).toEqual(['typed', 'shipping'])
  })

  it('gets the code when both save the same', () => {
    expect(chosen([tenPercent, code(10)])).toEqual(['typed', undefined])
  })

  it('meets a minimum only with the goods that the promotion is for', () => {
    const promotions = [{ ...tenPercent, minimum: 600_00, variantIds: ['a'] }]
    expect(chosen(promotions, cart('a 300', 'b 900'))[0]).toBeUndefined()
    expect(chosen(promotions, cart('a 2×300'))[0]).toBe('ten')
  })

  it('counts goods on sale only where the promotion says so', () => {
    const lines = [...cart('a 2×300'), { ...cart('b 200')[0], compareAtPrice: 250_00 }]
    expect(chosen([threeForTwo], lines)[0]).toBe('3x2')
    expect(chosen([{ ...threeForTwo, excludesSale: true }], lines)[0]).toBeUndefined()
  })
})

describe('how near the next promotion is', () => {
  const steps = (promotions, ...lines) =>
    nextSteps(promotions, cart(...lines)).map(({ promotion, units, free, amount }) =>
      [promotion.id, units ? `${units} more, ${free} free` : `$${amount / 100}`].join(': '),
    )

  it.each([
    ['a 300', ['3x2: 2 more, 1 free']],
    ['a 2×300', ['3x2: 1 more, 1 free']],
    ['a 3×300', []],
    ['a 5×300', ['3x2: 1 more, 1 free']],
    ['other 2×300', []],
  ])('with %s in a 3x2 is %j', (line, said) => {
    expect(steps([{ ...threeForTwo, variantIds: ['a'] }], line)).toEqual(said)
  })

  it('is the nearest on goods, and the nearest on shipping', () => {
    const promotions = [
      { ...tenPercent, id: 'far', percent: 20, minimum: 2000_00 },
      { ...tenPercent, minimum: 1000_00 },
      { ...shipping, minimum: 1500_00 },
    ]
    expect(steps(promotions, 'a 900')).toEqual(['ten: $100', 'shipping: $600'])
    expect(steps(promotions, 'a 1600')).toEqual(['far: $400'])
  })

  it('leaves out one that the cart would still not get', () => {
    expect(steps([threeForTwo, code(50)], 'a 2×300')).toEqual([])
  })
})
