import { MOVEMENT_REASONS } from '@vitrina/shared/catalog/stock-schemas'
import type { CollectionConfig } from 'payload'
import { allow } from '../../../platform/access/rules'
import { labelledOptions } from '../../../platform/fields/common-fields'
import { GROUPS } from '../../../platform/fields/navigation-groups'

/** A variant's movements add up to its level. Read-only through Payload, like the levels. */
export const stockMovements: CollectionConfig = {
  slug: 'stock-movements',
  labels: {
    singular: { es: 'Movimiento', en: 'Stock movement' },
    plural: { es: 'Movimientos', en: 'Stock movements' },
  },
  admin: {
    group: GROUPS.catalog,
    defaultColumns: ['createdAt', 'product', 'delta', 'reason', 'order'],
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
      index: true,
    },
    { name: 'delta', type: 'number', label: { es: 'Cambio', en: 'Change' }, required: true },
    {
      name: 'quantityAfter',
      type: 'number',
      label: { es: 'Piezas después', en: 'Units afterwards' },
      required: true,
    },
    {
      name: 'reason',
      type: 'select',
      label: { es: 'Motivo', en: 'Reason' },
      required: true,
      options: labelledOptions(MOVEMENT_REASONS, (reason) => `movement.${reason}`),
    },
    {
      name: 'order',
      type: 'relationship',
      relationTo: 'orders',
      label: { es: 'Pedido', en: 'Order' },
      index: true,
    },
    {
      name: 'user',
      type: 'relationship',
      relationTo: 'users',
      label: { es: 'Persona', en: 'Person' },
    },
    { name: 'note', type: 'text', label: { es: 'Nota', en: 'Note' } },
  ],
}
