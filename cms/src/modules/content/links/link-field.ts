import { DEPARTMENTS } from '@vitrina/shared/catalog/catalog-terms'
import { bothTexts } from '@vitrina/shared/i18n/translate'
import type {
  Field,
  FieldHook,
  NamedGroupField,
  RelationshipField,
  SelectField,
  TextField,
  Validate,
} from 'payload'
import { relationship, select } from 'payload/shared'
import { labelledOptions } from '../../../platform/fields/common-fields'
import { typedLink } from '../../../platform/fields/link-fields'
import { say } from '../../../platform/http/language'
import { PLACE_KINDS, PLACES, RECORD_KINDS, RECORDS, type LinkKind } from './link-kinds'

const KINDS = [
  ...labelledOptions([...RECORD_KINDS, 'department', 'address'], (kind) => `link.to.${kind}`),
  ...labelledOptions(PLACE_KINDS, (place) => PLACES[place].name),
]

/** With `required`, GraphQL would demand every one of a link's fields. */
function chosen<Options extends Parameters<Validate>[1]>(
  check: (value: string, options: Options) => ReturnType<Validate>,
): (value: unknown, options: Options) => ReturnType<Validate> {
  return (value, options) =>
    value ? check(value as string, options) : say(options.req, 'link.choose')
}

/** Shown for one kind of link, and emptied for any other, so that it keeps nothing in use. */
function onlyFor<Target extends RelationshipField | SelectField | TextField>(
  kind: LinkKind,
  field: Target,
): Target {
  const forget: FieldHook = ({ siblingData, value }) => (siblingData.type === kind ? value : null)
  const condition = (_: unknown, link?: { type?: LinkKind }): boolean => link?.type === kind
  return {
    ...field,
    admin: { ...field.admin, condition },
    hooks: { beforeChange: [forget, ...(field.hooks?.beforeChange ?? [])] },
  }
}

function targetFields(): Field[] {
  return [
    ...RECORD_KINDS.map((kind) =>
      onlyFor<RelationshipField>(kind, {
        name: kind,
        type: 'relationship',
        relationTo: RECORDS[kind],
        maxDepth: 0,
        label: bothTexts(`link.which.${kind}`),
        validate: chosen(relationship),
        admin: { allowCreate: false, allowEdit: false },
      }),
    ),
    onlyFor<SelectField>('department', {
      name: 'department',
      type: 'select',
      label: bothTexts('link.which.department'),
      options: labelledOptions(DEPARTMENTS, (each) => `catalog.department.${each}`),
      validate: chosen(select),
    }),
    onlyFor<TextField>('address', {
      name: 'address',
      type: 'text',
      label: bothTexts('link.which.address'),
      admin: { description: bothTexts('link.invalid') },
      ...typedLink,
    }),
  ]
}

/** Points at a record, at one of the shop's own places or at a typed address. `resolveLinks` reads it. */
export function linkField({ required = false } = {}): NamedGroupField {
  const type: SelectField = {
    name: 'type',
    type: 'select',
    label: bothTexts('link.leadsTo'),
    options: KINDS,
    ...(required && { validate: chosen(select) }),
  }
  return {
    name: 'link',
    type: 'group',
    label: false,
    interfaceName: 'ShopLink',
    admin: { hideGutter: true, className: 'link-field' },
    fields: [{ type: 'row', fields: [type, ...targetFields()] }],
  }
}
