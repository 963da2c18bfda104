import { Box, chakra, Grid, Stack } from '@chakra-ui/react'
import type { ReactElement, ReactNode } from 'react'
import { PageMeta } from '~/lib/page-meta'
import { useT } from '~/lib/use-t'
import { BagIcon, HangerIcon, StoreIcon, TruckIcon } from '~/ui/icons'
import { Page, PageHeading } from '~/ui/page'

const PERKS = [
  ['orders', TruckIcon],
  ['basket', BagIcon],
  ['addresses', StoreIcon],
] as const

function Perks(): ReactElement {
  const t = useT()
  return (
    <Stack hideBelow="md" gap="7" px="12" pt="24" pb="14" bg="bg.subtle" borderTopRadius="arch">
      <Box color="accent" mx="auto">
        <HangerIcon size={56} strokeWidth={1} />
      </Box>
      <chakra.p textStyle="heading" textAlign="center" textWrap="balance">
        {t('account.perks.title')}
      </chakra.p>
      <Box as="ul" fontSize="sm">
        {PERKS.map(([perk, Icon]) => (
          <Box as="li" key={perk} display="flex" gap="4" py="4" borderTopWidth="1px">
            <Box color="accent">
              <Icon />
            </Box>
            {t(`account.perks.${perk}`)}
          </Box>
        ))}
      </Box>
    </Stack>
  )
}

type EntranceProps = { title: string; description: string; children: ReactNode }

/** The page around each form that leads into an account. */
export function Entrance({ title, description, children }: EntranceProps): ReactElement {
  const t = useT()
  return (
    <Page maxW="5xl">
      <PageMeta title={title} noIndex />
      <Grid
        templateColumns={{ base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' }}
        alignItems="center"
        gap={{ md: '10', lg: '20' }}
        pt={{ base: '2', md: '6' }}
      >
        <Box overflowWrap="anywhere">
          <PageHeading eyebrow={t('account.title')} {...{ title, description }} mb="7" />
          <Stack gap="5">{children}</Stack>
        </Box>
        <Perks />
      </Grid>
    </Page>
  )
}
