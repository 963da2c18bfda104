import { expect, it } from 'vitest'
import { audit, printFigures } from './support/audit'
import { createProduct, startBuyers } from './support/buyers'
import { eventually } from './support/eventually'
import { startShop } from './support/shop'

it.each(['cms', 'mongod', 'storefront'])(
  'loses nothing and comes back by itself when its %s is killed',
  async (name) => {
    const shop = await startShop()
    const product = await createProduct(shop)
    const buyers = await startBuyers(shop, product)

    const killed = shop.pidOf(name)
    shop.signal(name, 'SIGKILL')
    const seconds = await buyers.flow()
    expect(shop.pidOf(name)).not.toBe(killed)

    const figures = await audit([shop], product, await buyers.finish())
    printFigures(`SIGKILL to the ${name}`, figures, seconds)

    const added = await createProduct(shop)
    await eventually(async () => {
      const { body } = await shop.visitor('GET', `/shop/products?locale=en&q=${added.name.en}`)
      expect(body.items.map(({ id }) => id)).toContain(added.id)
    })
  },
)
