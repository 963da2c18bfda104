import type { ReactElement } from 'react'
import { CardList } from '../sales/gift-cards/card-list'
import { Allowed } from '../session/allowed'

export default function GiftCards(): ReactElement {
  return (
    <Allowed to="sales">
      <CardList />
    </Allowed>
  )
}
