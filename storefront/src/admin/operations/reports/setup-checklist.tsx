import { chakra, Flex, Grid } from '@chakra-ui/react'
import { SETUP_STEPS, type SetupStep } from '@vitrina/shared/operations/dashboard-view'
import { CONNECTIONS_PATH } from '@vitrina/shared/platform/admin-paths'
import type { ReactElement } from 'react'
import { IMPORT_SCREEN } from '~/admin/frame/screens'
import { ProgressBar } from '~/admin/ui/progress-bar'
import { createLocalStore, useLocalStore } from '~/lib/local-store'
import { useT } from '~/lib/use-t'
import { Button, ButtonLink } from '~/ui/button'
import { CheckIcon } from '~/ui/icons'
import { Card, Note, RowLink } from './card'

const PATHS: Record<SetupStep, string> = {
  contact: '/admin/settings?tab=general',
  address: '/admin/settings?tab=general',
  logo: '/admin/brand',
  product: '/admin/products',
  payment: '/admin/settings?tab=payment',
  shipping: '/admin/settings?tab=shipping',
  email: CONNECTIONS_PATH,
}

const foldedStore = createLocalStore({ key: 'vitrina.setup-folded', empty: false, parse: Boolean })

type StepProps = { step: SetupStep; number: number; isDone?: boolean }

function Step({ step, number, isDone }: StepProps): ReactElement {
  const t = useT()
  return (
    <RowLink to={PATHS[step]}>
      <Grid
        aria-hidden
        placeItems="center"
        boxSize="7"
        flexShrink={0}
        borderWidth="1px"
        borderRadius="full"
        fontSize="xs"
        {...(isDone && { bg: 'success', borderColor: 'success', color: 'fg.inverted' })}
      >
        {isDone ? <CheckIcon size={16} /> : number}
      </Grid>
      <div>
        <chakra.p fontWeight="medium">{t(`dashboard.setup.${step}`)}</chakra.p>
        <Note>{t(isDone ? 'dashboard.setup.done' : `dashboard.setup.${step}Hint`)}</Note>
      </div>
    </RowLink>
  )
}

export function SetupChecklist({
  done,
}: {
  done: Partial<Record<SetupStep, boolean>>
}): ReactElement | null {
  const t = useT()
  const isFolded = useLocalStore(foldedStore)
  const steps = SETUP_STEPS.filter((step) => step in done)
  const progress = { done: steps.filter((step) => done[step]).length, total: steps.length }
  if (progress.done === progress.total) return null

  const toggle = (
    <Button
      variant="link"
      size="sm"
      aria-expanded={!isFolded}
      onClick={() => foldedStore.set(!isFolded)}
    >
      {t(isFolded ? 'dashboard.setup.show' : 'dashboard.setup.hide')}
    </Button>
  )
  return (
    <Card title={t('dashboard.setup')} aside={toggle}>
      <Flex align="center" gap="3">
        <ProgressBar aria-hidden flex="1" color="success" {...progress} />
        <Note>{t('dashboard.setup.progress', progress)}</Note>
      </Flex>
      {!isFolded && (
        <chakra.ol
          display="grid"
          gridTemplateColumns="repeat(auto-fill, minmax(min(18rem, 100%), 1fr))"
          columnGap="8"
          mt="3"
        >
          {steps.map((step, index) => (
            <li key={step}>
              <Step step={step} number={index + 1} isDone={done[step]} />
            </li>
          ))}
        </chakra.ol>
      )}
      {!isFolded && !done.product && (
        <ButtonLink to={IMPORT_SCREEN} variant="link" w="fit-content" textAlign="start">
          {t('importScreen.fromChecklist')}
        </ButtonLink>
      )}
    </Card>
  )
}
