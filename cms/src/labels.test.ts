import { SOCIAL_NAMES } from '@vitrina/shared/content/footer-view'
import { LOCALES } from '@vitrina/shared/i18n/locales'
import { STATE_NAMES } from '@vitrina/shared/people/states'
import { expect, test } from 'vitest'
import { collections, globals } from './registry'

/** Codes and proper names read the same in both languages. */
const CODE = /^([A-Z]{3,5}|[A-Z]{0,2}\d{1,3})$/
const NAMES = [...Object.values(SOCIAL_NAMES), ...Object.values(STATE_NAMES)]

const isBilingual = (text) =>
  typeof text === 'function' ||
  (typeof text === 'string'
    ? CODE.test(text) || NAMES.includes(text)
    : LOCALES.every((locale) => text?.[locale]))

const isShown = ({ admin }) => admin?.hidden !== true && !admin?.disabled

function fieldsOf(parent, path) {
  const children = [parent.fields, parent.tabs, parent.blocks].flatMap((list) => list ?? [])
  return children.filter(isShown).flatMap((field) => {
    const here = field.name ? `${path}.${field.name}` : path
    return [{ field, path: here }, ...fieldsOf(field, here)]
  })
}

/** Without a label, Payload makes an English one from the field's name. */
function textsOf({ field, path }) {
  const isLayout = ['row', 'tabs'].includes(field.type) || (field.type === 'ui' && !field.label)
  return [
    ...(isLayout || field.label === false
      ? []
      : [[path, field.slug ? field.labels?.singular : field.label]]),
    ...(field.admin?.description ? [[`${path} description`, field.admin.description]] : []),
    ...(['array', 'blocks'].includes(field.type)
      ? [
          [`${path} row`, field.labels?.singular],
          [`${path} rows`, field.labels?.plural],
        ]
      : []),
    ...(field.options ?? []).map((option) => [
      `${path} ${option.value ?? option}`,
      option.label ?? option,
    ]),
  ]
}

const entities = [...collections, ...globals].filter(isShown)
const fields = entities.flatMap((entity) => fieldsOf(entity, entity.slug))

test('every name, group, label, description and option in /cms has both languages', () => {
  const texts = [
    ...entities.flatMap(({ slug, label, labels, admin }) => [
      [slug, label ?? labels?.singular],
      [`${slug} plural`, label ?? labels?.plural],
      [`${slug} group`, admin?.group],
      ...(admin?.description ? [[`${slug} description`, admin.description]] : []),
    ]),
    ...fields.flatMap(textsOf),
  ]
  expect(texts.map(([path]) => path)).toContain('products.variants.price')
  expect(texts.filter(([, text]) => !isBilingual(text)).map(([path]) => path)).toEqual([])
})

test('every validation message of ours differs with the language', async () => {
  const refusals = []
  for (const { field, path } of fields.filter(({ field }) => field.validate)) {
    for (const value of ['', '<>', -0.5, [{}]]) {
      const [es, en] = await Promise.all(
        LOCALES.map(async (language) => {
          const req = {
            i18n: { language },
            t: (key) => `${language}:${key}`,
            payload: { config: {} },
          }
          const options = { ...field, req, data: {}, siblingData: {} }
          // A value of another type than the field's may throw, and that is no message.
          return Promise.resolve()
            .then(() => field.validate(value, options))
            .catch(() => true)
        }),
      )
      if (typeof es === 'string' && es !== value) refusals.push({ path, es, en })
    }
  }
  expect(refusals.map(({ path }) => path)).toContain('option-values.swatch')
  expect(refusals.filter(({ es, en }) => es === en)).toEqual([])
})

test('no form has a code editor, which Payload would load from a CDN', () => {
  const editors = fields.filter(({ field }) => ['json', 'code'].includes(field.type))
  expect(editors.map(({ path }) => path)).toEqual([])
})
