import type { ReactElement } from 'react'
import { ImportScreen } from '~/admin/operations/imports/import-screen'
import { Allowed } from '../session/allowed'

export default function ProductImport(): ReactElement {
  return (
    <Allowed to="catalog">
      <ImportScreen />
    </Allowed>
  )
}
