import { formatMoney } from '@vitrina/shared/platform/format-money'
import type { DefaultServerCellComponentProps } from 'payload'
import type { ReactNode } from 'react'
import { languageOf } from '../../platform/http/language'

export function PesosCell({ cellData, rowData, i18n }: DefaultServerCellComponentProps): ReactNode {
  if (typeof cellData !== 'number') return null
  return formatMoney(cellData, rowData.currency ?? 'MXN', languageOf({ i18n }))
}
