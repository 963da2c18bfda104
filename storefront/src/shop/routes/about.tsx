import { Box } from '@chakra-ui/react'
import type { AboutView } from '@vitrina/shared/content/about-view'
import type { ReactElement } from 'react'
import { useLoaderData, type LoaderFunctionArgs } from 'react-router-dom'
import { PageMeta } from '~/lib/page-meta'
import { preload, withStatusOf, type Loaded, type Preloaded } from '~/lib/preload'
import { usePreloaded } from '~/lib/use-preloaded'
import { useT } from '~/lib/use-t'
import { Team, Values } from '~/shop/content/site/about-lists'
import { Mission, Story } from '~/shop/content/site/about-story'
import { LoadFailure } from '~/ui/load-failure'
import { Page } from '~/ui/page'

type AboutData = { about: Preloaded<AboutView> }

export async function loader({ request }: LoaderFunctionArgs): Promise<Loaded<AboutData>> {
  const about = await preload<AboutView>(request, '/api/shop/about')
  return withStatusOf(about, { about })
}

export default function AboutRoute(): ReactElement {
  const t = useT()
  const { data: about, mutate } = usePreloaded(useLoaderData<AboutData>().about)

  if (!about) {
    return (
      <Page>
        <PageMeta title={t('about.title')} noIndex />
        <LoadFailure headingAs="h1" title={t('content.failed')} onRetry={mutate} />
      </Page>
    )
  }

  const { story, mission, values, team } = about
  return (
    <Box overflowWrap="anywhere">
      <PageMeta title={t('about.title')} description={story.text} picture={story.picture} />
      <Story story={story} />
      {mission.text && <Mission mission={mission} />}
      {values.items.length > 0 && <Values values={values} />}
      {team.people.length > 0 && <Team team={team} />}
    </Box>
  )
}
