import { Grid } from '@chakra-ui/react'
import type { BrandView } from '@vitrina/shared/content/brand'
import type { SiteView } from '@vitrina/shared/operations/site-view'
import { useEffect, useRef, type ReactElement, type SyntheticEvent } from 'react'
import useSWR from 'swr'
import { useUploads } from '~/admin/catalog/product-form/use-uploads'
import { LeaveGuard } from '~/admin/ui/leave-guard'
import { ListFailure } from '~/admin/ui/list-failure'
import { Panel } from '~/admin/ui/panel'
import { SaveBar } from '~/admin/ui/save-bar'
import { SendFailure } from '~/admin/ui/send-failure'
import { showProblem } from '~/admin/ui/show-problem'
import { withQuery } from '~/lib/api'
import { PageMeta } from '~/lib/page-meta'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button, ButtonAnchor } from '~/ui/button'
import { PageHeading } from '~/ui/page'
import { Skeleton } from '~/ui/skeleton'
import { useIsFaint } from './faint-logo'
import { ColorsPanel, StylePanel } from './look-panels'
import { MarkField } from './mark-field'
import { ShopPreview } from './shop-preview'
import { useBrandForm } from './use-brand-form'

const IN_THE_CMS = ['home', 'menus', 'announcement'] as const

type BrandEditorProps = { saved: BrandView; reload: () => Promise<BrandView | undefined> }

function BrandEditor({ saved, reload }: BrandEditorProps): ReactElement {
  const t = useT()
  const element = useRef<HTMLFormElement>(null)
  const form = useBrandForm(saved, reload)
  const logoUploads = useUploads((logo) => form.change({ logo }), '/api/media?as=logo')
  const iconUploads = useUploads((icon) => form.change({ icon }), '/api/media?as=icon')
  const isUploading = logoUploads.isBusy || iconUploads.isBusy

  const isLogoFaint = useIsFaint(form.brand.logo, form.brand.colors.background)
  const isRefused = form.unreadable.length > 0
  useEffect(() => {
    if (isRefused) showProblem(element.current?.querySelector<HTMLElement>('[aria-invalid]'))
  }, [isRefused])

  function submit(event: SyntheticEvent): void {
    event.preventDefault()
    if (!isUploading) form.save()
  }

  return (
    <Grid
      display={{ base: 'flex', lg: 'grid' }}
      flexDirection="column"
      templateColumns="24rem minmax(0, 1fr)"
      alignItems={{ lg: 'start' }}
      gap={{ base: '3', lg: '8' }}
      // Whatever takes the focus stays clear of the preview and the save bar.
      lgDown={{ '& input, & button': { scrollMarginTop: '34svh', scrollMarginBottom: '32' } }}
    >
      <ShopPreview brand={form.brand} />
      <form ref={element} noValidate autoComplete="off" onSubmit={submit}>
        <Grid templateColumns="minmax(0, 1fr)" gap="4" mb="4">
          <Panel title={t('brand.marks')}>
            <Grid templateColumns="repeat(2, minmax(0, 1fr))" gap="3">
              <MarkField mark="logo" form={form} uploads={logoUploads} />
              <MarkField mark="icon" form={form} uploads={iconUploads} />
            </Grid>
          </Panel>
          {isLogoFaint && <Alert tone="warning">{t('brand.logo.faint')}</Alert>}
          <ColorsPanel form={form} />
          <StylePanel form={form} />
          <Panel title={t('brand.more')}>
            <Grid justifyItems="start">
              {IN_THE_CMS.map((name) => (
                <ButtonAnchor key={name} href={`/cms/globals/${name}`} variant="link">
                  {t(`brand.more.${name}`)}
                </ButtonAnchor>
              ))}
            </Grid>
          </Panel>
        </Grid>
        {(form.hasChanges || form.isSaving) && (
          <SaveBar flexWrap="wrap" gap="2" css={{ '& [role=alert]': { w: 'full' } }}>
            {form.wasOvertaken && (
              <Alert tone="warning" w="full">
                {t('brand.overtaken')}
              </Alert>
            )}
            <SendFailure failure={form.failure} title="settings.saveFailed" />
            <Button variant="ghost" onClick={form.discard}>
              {t('brand.discard')}
            </Button>
            <Button type="submit" loading={form.isSaving || isUploading}>
              {t('settings.save')}
            </Button>
          </SaveBar>
        )}
      </form>
      <LeaveGuard hasWork={form.hasChanges || isUploading} />
    </Grid>
  )
}

export function BrandScreen(): ReactElement {
  const t = useT()
  const path = withQuery('/api/shop/site', { locale: useLocale() })
  const { data, error, mutate } = useSWR<SiteView>(path)
  return (
    <>
      <PageMeta title={t('screen.brand')} noIndex />
      <PageHeading title={t('screen.brand')} description={t('brand.description')} mb="4" />
      {data ? (
        <BrandEditor saved={data.brand} reload={async () => (await mutate())?.brand} />
      ) : error ? (
        <ListFailure title={t('brand.loadFailed')} error={error} onRetry={mutate} />
      ) : (
        <Skeleton h="96" borderRadius="lg" />
      )}
    </>
  )
}
