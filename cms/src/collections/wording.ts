import type { CollectionConfig } from 'payload'

export const wording: CollectionConfig = { slug: 'wording', fields: [] }
