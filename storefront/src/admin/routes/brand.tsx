import type { ReactElement } from 'react'
import { BrandScreen } from '../content/brand/brand-screen'
import { Allowed } from '../session/allowed'

export default function Brand(): ReactElement {
  return (
    <Allowed to="settings">
      <BrandScreen />
    </Allowed>
  )
}
