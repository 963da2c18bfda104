import { LOCALES } from '@vitrina/shared/i18n/locales'
import {
  isTextField,
  REPEATABLE_COLUMNS,
  splitField,
  type ImportField,
} from '@vitrina/shared/operations/import-fields'
import type { Layout } from './cells/layout'
import { ownLayout } from './layouts/own-layout'
import { sheetLayout } from './layouts/sheet'
import { shopifyLayout } from './layouts/shopify'
import { tiendanubeLayout } from './layouts/tiendanube'
import { wixLayout } from './layouts/wix'
import { wooCommerceLayout } from './layouts/woocommerce'
import type { TableKind } from './table/table-kind'

/** For a shop that sells in `currency`. */
export const catalogKind = (currency: string): TableKind<ImportField, Layout> => ({
  layouts: [ownLayout, wixLayout, shopifyLayout, wooCommerceLayout, tiendanubeLayout],
  plainLayout: sheetLayout(currency),
  needs: [
    {
      anyOf: ['name', ...LOCALES.map((locale) => `name.${locale}` as const)],
      problem: 'noNameColumn',
    },
    { anyOf: ['price'], problem: 'noPriceColumn' },
  ],
  repeatable: REPEATABLE_COLUMNS,
  inLocale: (field, locale) => {
    const { base } = splitField(field)
    return isTextField(base) ? `${base}.${locale}` : field
  },
  problems: { unknownLayout: 'unknownLayout', empty: 'noProducts', otherSheet: 'otherSheet' },
})
