import { succeed, unique } from './api'
import { createProduct } from './catalog'
import { asOwner } from './people'

/** One product with this many variants, each in a size of its own. */
export async function createSizes(count: number, { price = 50_000, stock = 6 } = {}) {
  const owner = await asOwner()
  const create = async (collection, fields) =>
    (await succeed(owner.post(`/${collection}`, fields))).doc.id
  const option = await create('options', { name: unique('Medida ') })
  const variants = []
  for (let size = 1; size <= count; size++) {
    const value = await create('option-values', { option, label: `Medida ${size}` })
    variants.push({ price, optionValues: [value], stock: { count: stock } })
  }
  const product = await createProduct({ options: [option], variants })
  return {
    variantIds: product.variants.map(({ id }) => id),
    /** An option is offered to every product, so it doesn't stay. */
    async remove() {
      await succeed(owner.delete(`/products/${product.documentId}`))
      await succeed(owner.delete(`/option-values?where[option][equals]=${option}`))
      await succeed(owner.delete(`/options/${option}`))
    },
  }
}
