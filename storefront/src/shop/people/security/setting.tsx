import { Box, chakra, Grid } from '@chakra-ui/react'
import type { ReactElement, ReactNode } from 'react'

type SettingProps = { title: string; description: string; children: ReactNode }

/** What a setting is for, beside its controls. */
export function Setting({ title, description, children }: SettingProps): ReactElement {
  return (
    <Grid
      as="section"
      templateColumns={{ base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' }}
      gap={{ base: '5', md: '16' }}
      css={{ '&:not(:first-of-type)': { mt: '9', pt: '9', borderTopWidth: '1px' } }}
    >
      <Box>
        <chakra.h2 textStyle="heading">{title}</chakra.h2>
        <chakra.p mt="2" fontSize="sm" color="fg.muted" overflowWrap="anywhere">
          {description}
        </chakra.p>
      </Box>
      <Box>{children}</Box>
    </Grid>
  )
}
