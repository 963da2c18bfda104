import type { ImportPreview } from '@vitrina/shared/operations/import-views'
import type { ReactElement } from 'react'
import { ItemList } from './item-list'
import { useProductWords } from './use-product-words'

export function ProductItems({ preview }: { preview: ImportPreview }): ReactElement {
  return <ItemList preview={preview} wording="importScreen" {...useProductWords(preview)} />
}
