import type { ReactElement } from 'react'
import { DiscountList } from '../discounts/discount-list'
import { Allowed } from '../session/allowed'

export default function Discounts(): ReactElement {
  return (
    <Allowed to="discounts">
      <DiscountList />
    </Allowed>
  )
}
