import { buffer } from 'node:stream/consumers'
import { csvLine } from '@vitrina/shared/platform/csv'
import { parse } from 'csv-parse/sync'
import { ObjectId } from 'mongodb'
import { exportCatalog } from '../../../exports/export-catalog'
import { readCatalog } from '../../reading/read-catalog'
import { toCatalogProduct } from '../../round-trip/catalog-product'
import { nameCategories } from '../category-book'
import { matchProducts } from '../match-products'
import { actionOf } from '../outlook'
import { isPlan, planProduct } from '../plan-product'
import { Vocabulary } from '../vocabulary'

const [color, size] = [new ObjectId(), new ObjectId()]
const category = (slug, department, es, en) => ({
  _id: new ObjectId(),
  slug,
  department,
  name: { es, en },
})
const value = (option, es, en, swatch?) => ({
  _id: new ObjectId(),
  option,
  key: en,
  label: { es, en },
  swatch,
})

/** A shop in memory, which stores what the plans say. */
export function openShop() {
  const products = new Map()
  const stock = new Map()
  const terms = {
    categories: [
      category('uncategorized', 'other', 'Sin categoría', 'Uncategorized'),
      category('tops', 'clothing', 'Blusas', 'Tops'),
      category('outerwear', 'clothing', 'Abrigos', 'Coats'),
      category('footwear', 'shoes', 'Calzado', 'Footwear'),
    ],
    options: [
      { _id: color, key: 'color', name: { es: 'Color', en: 'Color' } },
      { _id: size, key: 'size', name: { es: 'Talla', en: 'Size' } },
    ],
    values: [
      value(color, 'Negro', 'Black', '#111111'),
      value(color, 'Café', 'Brown', '#553311'),
      value(size, 'CH', 'S'),
      value(size, 'G', 'L'),
    ],
  }
  const withIds = (map) => [...map].map(([id, term]) => ({ ...term, _id: new ObjectId(id) }))
  const inWords = () => {
    const related = { ...new Vocabulary(terms, { locale: 'es' }).terms, stock, media: new Map() }
    return [...products.values()].map((product) => toCatalogProduct(product, related))
  }

  async function take(text, switches = {}) {
    const catalog = await readCatalog(Buffer.from(text), { locale: 'es', ...switches })
    const vocabulary = new Vocabulary(terms, {
      locale: 'es',
      isOwnExport: catalog.layout === 'vitrina',
    })
    const { items, problems } = await matchProducts(catalog.items, inWords(), 'es')
    const names = nameCategories(catalog.categories)
    const held = {
      byId: new Map(products),
      byHandle: new Map([...products.values()].map((product) => [product.handle, product])),
      collectionTags: new Set(),
      sales: {},
      slugs: new Set([...products.values()].flatMap(({ slug }) => slug ?? [])),
      stock,
    }
    const planned = items.map((item) =>
      planProduct(
        { ...item, categoryName: names.get(item.categoryText) },
        vocabulary,
        held,
        switches,
      ),
    )
    const plans = planned.filter(isPlan)
    for (const { product, counts } of plans) {
      products.set(String(product._id), product)
      for (const { variantId, count } of counts) stock.set(variantId, count)
    }
    for (const kind of Object.keys(terms)) terms[kind] = withIds(vocabulary.terms[kind])
    const found = [...problems, ...planned.flatMap((plan) => (isPlan(plan) ? plan.warnings : plan))]
    return {
      actions: plans.map(actionOf),
      changes: plans.flatMap((plan) => plan.changes),
      differences: plans.map((plan) => plan.differences),
      codes: found.map(({ code }) => code),
      writes: vocabulary.writes,
    }
  }

  /** Gives a way to write the export out again, with its rows edited. */
  async function exported({ asReleased = false } = {}) {
    const bytes = await buffer(exportCatalog(inWords(), { format: 'csv', locale: 'es' }))
    return (edit = (_rows) => {}) => {
      const rows = parse(bytes, { bom: true, columns: true })
      edit(rows)
      const headers = Object.keys(rows[0])
      const kept = asReleased ? headers.slice(0, headers.indexOf('Descripción (en)') + 1) : headers
      return [kept, ...rows.map((row) => kept.map((header) => row[header]))].map(csvLine).join('')
    }
  }

  const variantsOf = ({ variants }) =>
    variants.map(
      ({ optionValues, stock }) =>
        `${optionValues.map(({ label }) => label.es).join(' ')}:${stock}`,
    )
  return {
    take,
    exported,
    inWords,
    stock,
    first: () => [...products.values()][0],
    list: () => inWords().map((product) => [product.name.es, ...variantsOf(product)].join(' ')),
  }
}

export const sheet = (...rows) => ['Producto,Color,Precio,Existencias,Código', ...rows].join('\n')
