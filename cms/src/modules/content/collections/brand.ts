import {
  BRAND_COLORS,
  BRAND_MARKS,
  CORNERS,
  DEFAULT_LOOK,
  FONT_PAIRS,
  parseColor,
  PICTURE_RATIOS,
  type BrandColor,
} from '@vitrina/shared/content/brand'
import { changesBetween } from '@vitrina/shared/platform/activity'
import type {
  GlobalAfterChangeHook,
  GlobalConfig,
  SelectField,
  TextField,
  TextFieldSingleValidation,
} from 'payload'
import { allow } from '../../../platform/access/rules'
import { logActivity } from '../../../platform/activity/activity-log'
import { say } from '../../../platform/http/language'
import { readBrand } from '../brand/read-brand'

// It goes into every page's styles and every email, so nothing but a colour may pass.
const validateColor: TextFieldSingleValidation = (value, { req }) =>
  parseColor(String(value)) !== null || say(req, 'field.color')

function colorField(name: BrandColor): TextField {
  return {
    name,
    type: 'text',
    required: true,
    defaultValue: DEFAULT_LOOK.colors[name],
    validate: validateColor,
    hooks: { beforeChange: [({ value }) => parseColor(String(value)) ?? value] },
  }
}

function choiceField(name: 'fonts' | 'corners' | 'ratio', options: readonly string[]): SelectField {
  const defaultValue = DEFAULT_LOOK[name]
  return { name, type: 'select', options: [...options], required: true, defaultValue }
}

const logBrand: GlobalAfterChangeHook = async ({ previousDoc, req }) => {
  if (!req.user) return
  const before = { ...DEFAULT_LOOK, ...previousDoc }
  const changes = changesBetween({ brand: before }, { brand: await readBrand(req) }).filter(
    ({ what }) => !/\.(id|\w+edAt|globalType)$/.test(what),
  )
  await logActivity(req, { kind: 'settings', subject: '', changes })
}

/** Owners edit it in /admin, beside a preview. Shoppers get it from `/api/shop/site`. */
export const brand: GlobalConfig = {
  slug: 'brand',
  admin: { hidden: true },
  lockDocuments: false,
  access: { read: allow('backOffice'), update: allow('settings') },
  hooks: { afterChange: [logBrand] },
  fields: [
    ...BRAND_MARKS.map((name) => ({ name, type: 'upload', relationTo: 'media' }) as const),
    { name: 'colors', type: 'group', fields: BRAND_COLORS.map(colorField) },
    choiceField('fonts', FONT_PAIRS),
    choiceField('corners', CORNERS),
    choiceField('ratio', PICTURE_RATIOS),
  ],
}
