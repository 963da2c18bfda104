import { Box, chakra, Flex, Stack } from '@chakra-ui/react'
import type { SignInOptions } from '@vitrina/shared/people/sign-in'
import { useEffect, type ReactElement } from 'react'
import { Navigate, useSearchParams } from 'react-router-dom'
import useSWR from 'swr'
import { PageMeta } from '~/lib/page-meta'
import { useShopName } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import {
  ProviderButton,
  ProviderProblem,
  useProviderNews,
  WAYS_PATH,
} from '~/shop/people/sign-in/providers'
import { ButtonLink } from '~/ui/button'
import { ChevronLeftIcon } from '~/ui/icons'
import { LanguageToggle } from '../frame/language-toggle'
import { LoginForm } from '../session/login-form'
import { returnPath } from '../session/return-path'
import { useSession } from '../session/use-session'
import { Waiting } from '../ui/waiting'

/** The CMS is another application, which the router can't reach. */
function GoBack({ to }: { to: string }): ReactElement {
  const isCms = to.startsWith('/cms')
  useEffect(() => {
    if (isCms) location.replace(to)
  }, [isCms, to])
  return isCms ? <Waiting as="main" minH="100dvh" /> : <Navigate to={to} replace />
}

function WaysToEnter(): ReactElement {
  const t = useT()
  const { problem } = useProviderNews()
  const { data: options } = useSWR<SignInOptions>(WAYS_PATH)
  return (
    <Stack gap="5">
      <ProviderProblem problem={problem} />
      <LoginForm>
        {options?.providers.map((provider) => (
          <ProviderButton key={provider.name} {...provider} asksWho={Boolean(problem)} />
        ))}
        <ButtonLink to="/account/forgot-password" variant="link" my="-2">
          {t('account.forgot')}
        </ButtonLink>
        <chakra.p color="fg.muted" fontSize="sm" textAlign="center" textWrap="pretty">
          {t('login.firstPassword')}
        </chakra.p>
      </LoginForm>
    </Stack>
  )
}

export default function Login(): ReactElement {
  const t = useT()
  const shopName = useShopName()
  const [params] = useSearchParams()
  if (useSession().data?.user) return <GoBack to={returnPath(params.get('next'))} />

  return (
    <Flex direction="column" minH="100dvh" p={{ base: '3', md: '6' }} bg="bg.subtle">
      <PageMeta title={t('login.title')} noIndex />
      <Flex as="header" justify="space-between">
        <ButtonLink to="/" variant="ghost" px="3">
          <ChevronLeftIcon size={16} />
          {t('login.back')}
        </ButtonLink>
        <LanguageToggle />
      </Flex>
      <chakra.main w="full" maxW="md" m="auto" py="6">
        <Box
          px={{ base: '6', md: '10' }}
          pt="24"
          pb="8"
          bg="bg.panel"
          borderWidth="1px"
          borderRadius="14rem 14rem {radii.xl} {radii.xl}"
        >
          <chakra.p textStyle="eyebrow" color="accent" textAlign="center">
            {shopName}
          </chakra.p>
          <chakra.h1 textStyle="title" mt="3" mb="8" textAlign="center">
            {t('login.title')}
          </chakra.h1>
          <WaysToEnter />
        </Box>
      </chakra.main>
    </Flex>
  )
}
