import { inEachField, VARIANT_FIELDS } from '@vitrina/shared/catalog/variant-fields'
import { expect, test } from 'vitest'
import { productVersion } from './product-version'

const versionWith = (values: object) =>
  productVersion({ variants: [{ id: 'a', price: 0, ...values }] } as never)

test('a field that is empty counts the same however it is stored', () => {
  const empty = inEachField(({ kind, isRequired }) =>
    isRequired ? 0 : kind === 'text' ? '' : null,
  )
  expect(versionWith(empty)).toBe(versionWith({}))
})

test('the same value in each field gives a different version', () => {
  const versions = [{}, ...VARIANT_FIELDS.map(({ name }) => ({ [name]: 1 }))].map(versionWith)
  expect(new Set(versions).size).toBe(versions.length)
})

test('tags count only when there are any', () => {
  const withTags = (tags?: string[]) => productVersion({ variants: [], tags } as never)
  expect(withTags([])).toBe(withTags())
  expect(withTags(['lino'])).not.toBe(withTags())
})
