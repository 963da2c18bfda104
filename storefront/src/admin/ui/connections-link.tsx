import { CONNECTIONS_PATH } from '@vitrina/shared/platform/admin-paths'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { ButtonLink } from '~/ui/button'

export function ConnectionsLink(): ReactElement {
  return (
    <ButtonLink to={CONNECTIONS_PATH} variant="outline" size="sm" w="fit-content">
      {useT()('connection.goTo')}
    </ButtonLink>
  )
}
