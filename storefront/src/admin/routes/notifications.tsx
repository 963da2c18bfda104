import { Grid } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { PageMeta } from '~/lib/page-meta'
import { useT } from '~/lib/use-t'
import { PageHeading } from '~/ui/page'
import { InstallPanel } from '../app/install-panel'
import { PushPanel } from '../app/push-panel'
import { Allowed } from '../session/allowed'

export default function Notifications(): ReactElement {
  const t = useT()
  return (
    <Allowed to="sales">
      <PageMeta title={t('app.title')} noIndex />
      <PageHeading title={t('app.title')} />
      <Grid templateColumns="minmax(0, 1fr)" gap="4" maxW="2xl">
        <InstallPanel />
        <PushPanel />
      </Grid>
    </Allowed>
  )
}
