import { can, type Permission } from '@vitrina/shared/people/roles'
import {
  deepMergeWithCombinedArrays,
  type CollectionConfig,
  type Field,
  type FieldAccess,
  type GlobalConfig,
} from 'payload'

type Entity = CollectionConfig | GlobalConfig
type Person = Parameters<typeof can>[0]

function hasWording(field: Field): boolean {
  if (field.type === 'tabs') return field.tabs.some(({ fields }) => fields.some(hasWording))
  if (field.type === 'blocks') return field.blocks.some(({ fields }) => fields.some(hasWording))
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
    if (field.type === 'blocks') {
      const blocks = field.blocks.map((block) => ({
        ...block,
        fields: lockStructure(block.fields, permission),
      }))
      return { ...field, blocks }
    }
    return 'fields' in field ? { ...field, fields: lockStructure(field.fields, permission) } : field
  })
}

/** Publishing and restoring change more than text, and Payload offers them to whoever may save. */
function markedViews({ admin }: Entity, permission: Permission): object {
  const path = '/editor-ui/frame/wording-only-mark#WordingOnlyMark'
  const marked = { actions: [{ path, serverProps: { permission } }] }
  const views = { list: marked, edit: { default: marked, version: marked } }
  return { components: deepMergeWithCombinedArrays(admin?.components ?? {}, { views }) }
}

/**
 * Leaves out of /cms what a person can only read, and greys out what they may not change. An entity's
 * `custom.structure` is the permission to change more than its localized text.
 */
export function fitToRole<Config extends Entity>(entity: Config): Config {
  // The API tab is for developers.
  const admin = { hideAPIURL: true, ...entity.admin }
  const permission: Permission | undefined = entity.custom?.structure
  if (!permission) return { ...entity, admin }

  const hidden = ({ user }: { user: Person }): boolean =>
    !can(user, permission) && !can(user, 'wording')
  return {
    ...entity,
    admin: { hidden, ...admin, ...(entity.versions && markedViews(entity, permission)) },
    fields: lockStructure(entity.fields, permission),
  }
}
