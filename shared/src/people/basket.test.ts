import fc from 'fast-check'
import { expect, test } from 'vitest'
import { mergeBaskets, replayChanges } from './basket'

const line = (variantId, quantity) => ({ variantId, quantity, productId: 1, name: 'x', price: 1 })
const basket = (quantities, wishlist = []) => ({
  cart: Object.entries(quantities).map(([id, quantity]) => line(id, quantity)),
  wishlist,
})

test('a merge keeps what is in either basket, up to 99 of each', () => {
  const merged = mergeBaskets(
    basket({ a: 1, b: 60 }, [1, 2]),
    basket({ b: 60, c: 2 }, [2]),
    (a, b) => a + b,
  )
  expect(merged).toEqual(basket({ a: 1, b: 99, c: 2 }, [2, 1]))
})

test('one browser’s changes leave another’s in place', () => {
  const saved = basket({ raisedElsewhere: 5, removed: 1, addedElsewhere: 1 }, [1, 4])
  const before = basket({ raisedElsewhere: 1, removed: 1, removedElsewhere: 1 }, [1, 2])
  const after = basket({ raisedElsewhere: 1, removedElsewhere: 1, added: 2 }, [2, 3])

  expect(replayChanges(saved, before, after)).toEqual(
    basket({ raisedElsewhere: 5, addedElsewhere: 1, added: 2 }, [3, 4]),
  )
})

test('a change that arrives twice counts once', () => {
  const anyBasket = fc
    .tuple(
      fc.dictionary(fc.constantFrom('a', 'b', 'c'), fc.integer({ min: 1, max: 3 })),
      fc.subarray([1, 2, 3]),
    )
    .map(([quantities, wishlist]) => basket(quantities, wishlist))
  fc.assert(
    fc.property(anyBasket, anyBasket, anyBasket, (saved, before, after) => {
      const once = replayChanges(saved, before, after)
      expect(replayChanges(once, before, after)).toEqual(once)
    }),
    { seed: 3 },
  )
})
