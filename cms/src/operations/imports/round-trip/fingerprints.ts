import { hash } from 'node:crypto'
import type { CatalogProduct } from '@vitrina/shared/operations/import-item'
import type { ChangeValue } from '@vitrina/shared/operations/import-views'
import { productFacts, variantFacts, type ProductFact, type VariantFact } from './facts'

// An exported row ends in a short hash of each of its facts, so an import can tell which cells were
// edited, however old the file is. They are a set, so a later export may hold more. Exports in
// people's hands depend on how a fact is named and hashed.

/** It also keeps a spreadsheet from taking the cell for a number or a formula. */
const PREFIX = 'v1.'
/** Thirty bits: an edit passes unnoticed about once in fifty million. */
const LENGTH = 5

/** Spacing and the composition of accents change on the way through a file. */
function steady(value: ChangeValue | undefined): unknown {
  if (Array.isArray(value)) return value.map(steady)
  return typeof value === 'string' ? value.normalize().replace(/\s+/g, ' ').trim() : (value ?? null)
}

export function isSameFact(one: ChangeValue | undefined, other: ChangeValue | undefined): boolean {
  return JSON.stringify(steady(one)) === JSON.stringify(steady(other))
}

/** `owner` ties it to one product or variant, so it says nothing of a row copied to another. */
function hashOf(owner: string, fact: string, value: ChangeValue | undefined): string {
  return hash('sha256', JSON.stringify([owner, fact, steady(value)]), 'base64url').slice(0, LENGTH)
}

function hashesOf(owner: string, facts: Record<string, ChangeValue | undefined>): string {
  const all = Object.entries({ exported: true, ...facts })
  return all.map(([fact, value]) => hashOf(owner, fact, value)).join('')
}

/** One for each variant's row. Each holds the product's too, since any row may be deleted. */
export function fingerprintsOf(product: CatalogProduct): string[] {
  if (!product.id) return []
  const ofProduct = hashesOf(product.id, productFacts(product))
  return product.variants.map(
    (variant) =>
      PREFIX + ofProduct + hashesOf(`${product.id} ${variant.id}`, variantFacts(product, variant)),
  )
}

/** Whether a fact had this value when it was exported. */
export type WasExported<Fact> = (fact: Fact, value: ChangeValue | undefined) => boolean

function read<Fact extends string>(owner: string, cell = ''): WasExported<Fact> | undefined {
  if (!cell.startsWith(PREFIX)) return undefined
  const hashes = new Set(cell.slice(PREFIX.length).match(RegExp(`.{${LENGTH}}`, 'g')))
  if (!hashes.has(hashOf(owner, 'exported', true))) return undefined
  return (fact, value) => hashes.has(hashOf(owner, fact, value))
}

/** Undefined unless the rows were exported from this product. */
export function productAsExported(
  productId: string,
  { variants }: Pick<CatalogProduct, 'variants'>,
): WasExported<ProductFact> | undefined {
  for (const { exported } of variants) {
    const was = read<ProductFact>(productId, exported)
    if (was) return was
  }
  return undefined
}

/** Undefined unless the row was exported from the variant that it names, of this product. */
export function variantAsExported(
  productId: string,
  { id, exported }: CatalogProduct['variants'][number],
): WasExported<VariantFact> | undefined {
  return read(`${productId} ${id}`, exported)
}
