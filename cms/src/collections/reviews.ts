import { MAX_REVIEW_LENGTH, REVIEW_STATUSES } from '@vitrina/shared/reviews/review-terms'
import type { CollectionConfig } from 'payload'
import { allow, setByServer } from '../access/rules'
import { refreshRatings } from '../features/reviews/review-hooks'
import { demoField } from '../fields/demo-field'
import { labelledOptions } from '../fields/labelled-options'
import { GROUPS } from '../fields/navigation-groups'

const fixed = { access: setByServer }
const fixedInSidebar = { ...fixed, index: true, admin: { position: 'sidebar' } } as const

/** Staff decide whether a review shows, never what it says. Visitors read them through /shop. */
export const reviews: CollectionConfig = {
  slug: 'reviews',
  labels: { singular: { es: 'Reseña', en: 'Review' }, plural: { es: 'Reseñas', en: 'Reviews' } },
  admin: {
    group: GROUPS.sales,
    useAsTitle: 'author',
    defaultColumns: ['author', 'product', 'stars', 'text', 'status', 'createdAt'],
    listSearchableFields: ['author', 'text'],
  },
  defaultSort: '-createdAt',
  indexes: [{ fields: ['product', 'status', 'createdAt'] }, { fields: ['status', 'createdAt'] }],
  forceSelect: { product: true },
  access: { read: allow('sales'), update: allow('sales'), delete: allow('sales') },
  hooks: { afterOperation: [refreshRatings] },
  fields: [
    {
      name: 'status',
      type: 'select',
      label: { es: 'Estado', en: 'Status' },
      options: labelledOptions(REVIEW_STATUSES, (status) => `reviews.status.${status}`),
      required: true,
      defaultValue: 'pending',
    },
    {
      name: 'product',
      type: 'relationship',
      relationTo: 'products',
      label: { es: 'Producto', en: 'Product' },
      required: true,
      ...fixed,
    },
    { name: 'author', type: 'text', label: { es: 'Nombre público', en: 'Public name' }, ...fixed },
    {
      name: 'stars',
      type: 'number',
      label: { es: 'Estrellas', en: 'Stars' },
      required: true,
      min: 1,
      max: 5,
      ...fixed,
    },
    {
      name: 'text',
      type: 'textarea',
      label: { es: 'Opinión', en: 'Review' },
      maxLength: MAX_REVIEW_LENGTH,
      ...fixed,
    },
    {
      name: 'order',
      type: 'relationship',
      relationTo: 'orders',
      label: { es: 'Pedido', en: 'Order' },
      ...fixedInSidebar,
    },
    {
      name: 'customer',
      type: 'relationship',
      relationTo: 'customers',
      label: { es: 'Cliente', en: 'Customer' },
      ...fixedInSidebar,
    },
    // The order and the product together, so that the database allows one review of each pair.
    {
      name: 'purchase',
      type: 'text',
      unique: true,
      required: true,
      admin: { hidden: true },
      ...fixed,
    },
    demoField,
  ],
}
