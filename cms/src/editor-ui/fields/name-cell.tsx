import { RenderDefaultCell } from '@payloadcms/ui'
import { DEFAULT_LOCALE, textIn } from '@vitrina/shared/i18n/locales'
import type { DefaultServerCellComponentProps, TextField } from 'payload'
import type { ReactNode } from 'react'
import { readLocalized } from '../../platform/fields/store'

type Props = DefaultServerCellComponentProps

async function nameInAnyLanguage(
  { payload, collectionSlug, rowData }: Props,
  name: string,
): Promise<string> {
  return textIn(
    DEFAULT_LOCALE,
    await readLocalized(payload, collectionSlug, String(rowData.id), name),
  )
}

/** Payload's lists have no fallback, so a row that is not yet translated would have no name. */
export async function NameCell(props: Props): Promise<ReactNode> {
  const { collectionSlug, link = false, linkURL, rowData } = props
  const { name } = props.field as TextField
  const cellData = props.cellData || (await nameInAnyLanguage(props, name))
  const field = { name, type: 'text' } as const
  return (
    <span className={props.cellData ? undefined : 'shop-untranslated'}>
      <RenderDefaultCell
        clientProps={{ cellData, collectionSlug, field, link, linkURL, rowData }}
        columnIndex={0}
        isLinkedColumn={link}
      />
    </span>
  )
}
