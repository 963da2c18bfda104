import type { CollectionConfig } from 'payload'

/**
 * What a person keeps in the shop, under their user's id. It is apart from `users`, because every
 * sign-in rewrites that document. Only its store reads and writes it.
 */
export const accounts: CollectionConfig = {
  slug: 'accounts',
  admin: { hidden: true },
  graphQL: false,
  lockDocuments: false,
  timestamps: false,
  fields: [
    { name: 'verifiedEmail', type: 'text' },
    { name: 'isInvited', type: 'checkbox' },
    { name: 'phone', type: 'text' },
    { name: 'addresses', type: 'json' },
    { name: 'basket', type: 'json' },
    { name: 'mergedSignIns', type: 'json' },
  ],
}
