import type { ReactElement } from 'react'
import { LinksScreen } from '~/admin/operations/links/links-screen'
import { Allowed } from '../session/allowed'

export default function Links(): ReactElement {
  return (
    <Allowed to="catalog">
      <LinksScreen />
    </Allowed>
  )
}
