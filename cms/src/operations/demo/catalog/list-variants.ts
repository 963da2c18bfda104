import type { DemoProduct } from './demo-product'
import { colourOption, type DemoOption, type DemoValue } from './options'

export interface DemoVariant {
  sku: string
  /** One value of each of the product's options, in their order. */
  values: DemoValue[]
  stock: number | null
}

export function listOptions({ colours, option }: DemoProduct): DemoOption[] {
  return [...(colours.length > 1 ? [colourOption(colours)] : []), ...(option ? [option] : [])]
}

export function listVariants(product: DemoProduct): DemoVariant[] {
  const combinations = listOptions(product).reduce<DemoValue[][]>(
    (partial, option) =>
      partial.flatMap((chosen) => option.values.map((value) => [...chosen, value])),
    [[]],
  )
  return combinations.map((values, index) => ({
    sku: ['DEMO', product.sku, ...values.map((value) => value.code)].join('-'),
    values,
    stock: product.stock?.[index % product.stock.length] ?? null,
  }))
}
