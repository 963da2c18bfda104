import { adminCatalog, cmsCatalog, shopCatalog } from '@vitrina/shared/i18n/catalogs'
import { LOCALES } from '@vitrina/shared/i18n/locales'
import { expect, test } from 'vitest'
import { checkWording } from './check-wording'

const catalog = { ...shopCatalog, ...adminCatalog, ...cmsCatalog }

test('every message has both languages, in valid ICU, with the same placeholders and tags', () => {
  const problems = Object.entries(catalog).flatMap(([id, texts]) =>
    LOCALES.flatMap((locale) => {
      const problem = texts[locale]?.trim() ? checkWording(texts[locale], texts, 'en') : 'No text'
      return problem ? [`${id} (${locale}): ${problem}`] : []
    }),
  )
  expect(problems).toEqual([])
})
