import type { ReactElement } from 'react'
import { DiscountList } from '~/admin/sales/discounts/discount-list'
import { Allowed } from '../session/allowed'

export default function Discounts(): ReactElement {
  return (
    <Allowed to="discounts">
      <DiscountList />
    </Allowed>
  )
}
