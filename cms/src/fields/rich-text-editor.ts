import {
  BlockquoteFeature,
  BlocksFeature,
  BoldFeature,
  FixedToolbarFeature,
  HeadingFeature,
  ItalicFeature,
  lexicalEditor,
  LinkFeature,
  OrderedListFeature,
  ParagraphFeature,
  UnderlineFeature,
  UnorderedListFeature,
  UploadFeature,
} from '@payloadcms/richtext-lexical'
import { ObjectId } from 'mongodb'
import type { Block, RelationshipFieldSingleValidation } from 'payload'
import { say } from '../lib/language'

/** Only what the storefront draws. */
export const richTextEditor = lexicalEditor({
  features: [
    ParagraphFeature(),
    HeadingFeature({ enabledHeadingSizes: ['h2', 'h3', 'h4'] }),
    BoldFeature(),
    ItalicFeature(),
    UnderlineFeature(),
    UnorderedListFeature(),
    OrderedListFeature(),
    BlockquoteFeature(),
    LinkFeature({ enabledCollections: [] }),
    FixedToolbarFeature(),
  ],
})

const validateProduct: RelationshipFieldSingleValidation = (value, { req }) =>
  !value || (typeof value === 'string' && ObjectId.isValid(value)) || say(req, 'field.invalid')

const productCard: Block = {
  slug: 'product',
  interfaceName: 'ProductCardBlock',
  labels: {
    singular: { es: 'Tarjeta de producto', en: 'Product card' },
    plural: { es: 'Tarjetas de producto', en: 'Product cards' },
  },
  admin: { disableBlockName: true },
  fields: [
    {
      name: 'product',
      type: 'relationship',
      relationTo: 'products',
      label: { es: 'Producto', en: 'Product' },
      // Payload's own check would stop the text being published once its product is deleted.
      validate: validateProduct,
      admin: {
        allowCreate: false,
        allowEdit: false,
        description: {
          es: 'Muestra su foto y su precio vigentes. Si está oculto o se elimina, no aparece.',
          en: 'Shows its current photo and price. If it is hidden or deleted, nothing shows.',
        },
      },
    },
  ],
}

/** For pages and posts, which can also hold pictures and product cards. */
export const articleEditor = lexicalEditor({
  features: ({ rootFeatures }) => [
    ...rootFeatures,
    UploadFeature({ enabledCollections: ['media'] }),
    BlocksFeature({ blocks: [productCard] }),
  ],
})
