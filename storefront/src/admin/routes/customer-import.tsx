import type { ReactElement } from 'react'
import { CustomerImportScreen } from '~/admin/operations/imports/customers/customer-import-screen'
import { Allowed } from '../session/allowed'

export default function CustomerImport(): ReactElement {
  return (
    <Allowed to="sales">
      <CustomerImportScreen />
    </Allowed>
  )
}
