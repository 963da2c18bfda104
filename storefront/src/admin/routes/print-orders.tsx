import type { ReactElement } from 'react'
import { PrintBatch } from '~/admin/sales/batch/print-batch'
import { Allowed } from '../session/allowed'

export default function PrintOrders(): ReactElement {
  return (
    <Allowed to="sales">
      <PrintBatch />
    </Allowed>
  )
}
