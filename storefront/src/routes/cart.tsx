import type { ReactElement } from 'react'
import { Page } from '~/ui/page'

export default function CartRoute(): ReactElement {
  return <Page />
}
