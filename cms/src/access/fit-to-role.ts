import { can, type Permission } from '@vitrina/shared/people/roles'
import type { CollectionConfig, Field, FieldAccess, GlobalConfig } from 'payload'

type Entity = CollectionConfig | GlobalConfig
type Person = Parameters<typeof can>[0]

/** Who may change more than the localized text of each. */
const STRUCTURE: Record<string, Permission | undefined> = {
  products: 'catalog',
  categories: 'catalog',
  options: 'catalog',
  'option-values': 'catalog',
  media: 'media',
  pages: 'content',
  posts: 'content',
  'size-guides': 'content',
  home: 'content',
  about: 'content',
  footer: 'content',
  settings: 'settings',
}

function hasWording(field: Field): boolean {
  if (field.type === 'tabs') return field.tabs.some(({ fields }) => fields.some(hasWording))
  return (
    ('localized' in field && field.localized) ||
    ('fields' in field && field.fields.some(hasWording))
  )
}

/**
 * Read-only in a form, where Payload asks without `siblingData`. In a save it would silently drop
 * the value, so there the change goes on to `wordingOnlyWithout`, which refuses it and says why.
 */
function lockedInForms(permission: Permission): FieldAccess {
  return ({ req, siblingData }) => Boolean(siblingData) || can(req.user, permission)
}

function lockStructure(fields: Field[], permission: Permission): Field[] {
  return fields.map((field): Field => {
    if (field.type === 'tabs') {
      const tabs = field.tabs.map((tab) => ({
        ...tab,
        fields: lockStructure(tab.fields, permission),
      }))
      return { ...field, tabs }
    }
    if (field.type === 'ui' || field.type === 'join') return field
    if ('name' in field && !hasWording(field)) {
      return { ...field, access: { update: lockedInForms(permission), ...field.access } }
    }
    return 'fields' in field ? { ...field, fields: lockStructure(field.fields, permission) } : field
  })
}

/** Leaves out of /cms what a person can only read, and greys out what they may not change. */
export function fitToRole<Config extends Entity>(entity: Config): Config {
  // The API tab is for developers.
  const admin = { hideAPIURL: true, ...entity.admin }
  const permission = STRUCTURE[entity.slug]
  if (!permission) return { ...entity, admin }

  const hidden = ({ user }: { user: Person }): boolean =>
    !can(user, permission) && !can(user, 'wording')
  return {
    ...entity,
    admin: { hidden, ...admin },
    fields: lockStructure(entity.fields, permission),
  }
}
