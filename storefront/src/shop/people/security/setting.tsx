import { Box, chakra, Flex, Grid } from '@chakra-ui/react'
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

type SettingRowProps = { title: ReactNode; detail: string; children?: ReactNode }

/** One item of a setting's list, with its button. */
export function SettingRow({ title, detail, children }: SettingRowProps): ReactElement {
  return (
    <Flex as="li" align="center" gap="3" py="3" borderBottomWidth="1px" _first={{ pt: '0' }}>
      <Box flex="1" minW="0" overflowWrap="anywhere">
        <chakra.p fontWeight="medium">{title}</chakra.p>
        <chakra.p fontSize="sm" color="fg.muted">
          {detail}
        </chakra.p>
      </Box>
      {children}
    </Flex>
  )
}
