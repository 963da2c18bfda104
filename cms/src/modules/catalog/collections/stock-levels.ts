import type { CollectionConfig } from 'payload'
import { allow } from '../../../platform/access/rules'
import { GROUPS } from '../../../platform/fields/navigation-groups'

/** A row for each variant. Read-only through Payload: only its store writes it. */
export const stockLevels: CollectionConfig = {
  slug: 'stock-levels',
  labels: {
    singular: { es: 'Existencia', en: 'Stock level' },
    plural: { es: 'Existencias', en: 'Stock levels' },
  },
  admin: {
    group: GROUPS.catalog,
    useAsTitle: 'variantId',
    defaultColumns: ['variantId', 'product', 'quantity', 'tracked'],
  },
  lockDocuments: false,
  access: { read: allow('catalog') },
  fields: [
    {
      name: 'product',
      type: 'relationship',
      relationTo: 'products',
      label: { es: 'Producto', en: 'Product' },
      required: true,
      index: true,
    },
    {
      name: 'variantId',
      type: 'text',
      label: { es: 'Variante', en: 'Variant' },
      required: true,
      unique: true,
    },
    {
      name: 'tracked',
      type: 'checkbox',
      label: { es: 'Se lleva inventario', en: 'Tracked' },
      required: true,
    },
    { name: 'quantity', type: 'number', label: { es: 'Piezas', en: 'Units' }, required: true },
  ],
}
