import { chakra } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { useSite } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { opensWithTitle, Sections, type SectionsProps } from './sections'

export function HomeContent(props: SectionsProps): ReactElement {
  const t = useT()
  const name = useSite()?.name ?? t('layout.home')
  return (
    <>
      {!opensWithTitle(props.sections) && <chakra.h1 srOnly>{name}</chakra.h1>}
      <Sections {...props} />
    </>
  )
}
