import { tagsSchema } from '@vitrina/shared/catalog/tags'
import type { MessageId } from '@vitrina/shared/i18n/catalogs'
import { bothTexts } from '@vitrina/shared/i18n/translate'
import type { FieldHook, TextField, TextFieldManyValidation } from 'payload'
import { keptInRestoresWithout } from '../../../platform/access/private-field'
import { allow } from '../../../platform/access/rules'
import { say } from '../../../platform/http/language'

/** What can't be tidied is left for `validate` to refuse. */
const tidy: FieldHook = ({ value }) => tagsSchema.safeParse(value ?? []).data ?? value

const validate: TextFieldManyValidation = (value, { req }) => {
  const [problem] = tagsSchema.safeParse(value ?? []).error?.issues ?? []
  return !problem || say(req, problem.message as MessageId)
}

export const tagsField: TextField = {
  name: 'tags',
  type: 'text',
  hasMany: true,
  label: bothTexts('productForm.tags'),
  defaultValue: [],
  validate,
  // A shop's tags often name suppliers and clearances.
  access: { read: allow('backOffice') },
  admin: {
    position: 'sidebar',
    description: {
      es: 'Presiona Enter después de cada una. Ayudan al buscador, y no se ven en la tienda.',
      en: 'Press Enter after each one. They help searches, and the shop doesn’t show them.',
    },
  },
  // Otherwise adding a tag would close every earlier wording to editors.
  hooks: { beforeValidate: [tidy, keptInRestoresWithout('catalog')] },
}
