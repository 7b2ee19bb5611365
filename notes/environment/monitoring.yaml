ANALYTICS_DATAHUB_USAGE_EVENT_TYPES: Comma-separated kinds of audit event to record, such as `CreatePolicyEvent`. Your list replaces the default one.
ANALYTICS_GENERIC_ASPECT_TYPES: Comma-separated aspect names, without spaces, whose updates are recorded although they have no audit event type of their own.
ANALYTICS_USER_FILTERS: Comma-separated user URNs, without spaces, whose actions produce no audit events. Suits a busy ingestion account.
APPLICATION_NAME: Identifies the component in traces.
BROWSER_TRACING_ENABLED: The UI sends OpenTelemetry spans through the frontend to `BROWSER_OTEL_COLLECTOR_ENDPOINT`.
BROWSER_WEB_VITALS_ENABLED: Adds page-load and responsiveness measurements to the browser's spans. Does nothing without `BROWSER_TRACING_ENABLED`.
CLI_TELEMETRY_ENABLED: Nothing reads this property. To silence the CLI, set `DATAHUB_TELEMETRY_ENABLED=false` where it runs.
DATAHUB_ANALYTICS_ENABLED: Controls the collection of product usage events, which feed the **Analytics** page and activity-based recommendations. The events stay in your own search cluster.
DATAHUB_ANALYTICS_TRACING_ENABLED: Has the server write audit events, such as sign-ins and policy changes, to the usage topic.
DATAHUB_ASPECT_SIZE_METRICS_BUCKETS: Comma-separated, ascending byte counts that divide the aspect size metric into ranges.
DATAHUB_METRICS_HOOK_LATENCY_MAX_EXPECTED_VALUE: Upper end, in seconds, of the histogram of time from a request to the end of its change-log hook.
DATAHUB_METRICS_HOOK_LATENCY_PERCENTILES: Comma-separated fractions between 0 and 1; each adds a series for every hook.
DATAHUB_METRICS_HOOK_LATENCY_SERVICE_LEVEL_OBJECTIVES: Comma-separated seconds that become bucket boundaries, so that you can alert on the share of changes slower than one.
DATAHUB_SERVER_ENV: Reported by `/config`, from which clients tell DataHub Core from DataHub Cloud. Leave it alone.
DATAHUB_SERVER_TYPE: A label for the kind of installation, such as `quickstart`, included in `/config` and in telemetry.
DATAHUB_TELEMETRY_ENABLED: With `false`, no usage statistics go to the DataHub project. Those forwarded from the web app carry the URN of the user. The server and each CLI installation read it separately.
ENABLE_THIRD_PARTY_LOGGING: Allows the UI to send its events to outside analytics services such as Mixpanel.
ENTITY_COUNT_METRICS_ENABLED: Periodically publishes the number of entities of each type as gauges.
ENTITY_COUNT_METRICS_SKIP_CACHE: Counts afresh at each update, without reusing the cached totals.
INGESTION_METRICS_ENABLED: Publishes the results of ingestion runs as Micrometer metrics.
INGESTION_REPORTING_ENABLED: Nothing reads this property; run reports are configured in the recipe.
MANAGEMENT_ENDPOINTS_JMX_ENABLED: Concerns Actuator endpoints over JMX. For metrics over JMX, see `MANAGEMENT_METRICS_EXPORT_JMX_ENABLED`.
MANAGEMENT_ENDPOINTS_WEB_EXPOSURE_INCLUDE: Comma-separated Actuator endpoints to serve under `/actuator`. It replaces the list, so keep `prometheus` if you scrape it.
MANAGEMENT_METRICS_CACHE_ENABLED: Meant to switch Spring's automatic cache metrics, which DataHub replaces with its own. Leave it off.
MANAGEMENT_METRICS_EXPORT_JMX_ENABLED: Publishes Micrometer metrics as MBeans, where the exporter of `ENABLE_PROMETHEUS` can find them.
MANAGEMENT_METRICS_EXPORT_PROMETHEUS_ENABLED: Keeps the registry behind `/actuator/prometheus`. It is independent of `ENABLE_PROMETHEUS`.
OTEL_LOGS_EXPORTER: An OpenTelemetry exporter name, such as `otlp`, for log records. DataHub uses `none` when it is unset.
OTEL_METRICS_EXPORTER: Set `otlp` to push OpenTelemetry metrics to a collector. Prometheus scraping does not depend on it.
OTEL_TRACES_EXPORTER: Spans leave the process only if you name an exporter, such as `otlp` with `OTEL_EXPORTER_OTLP_ENDPOINT`.
SPRING_JMX_ENABLED: Lets Spring register its beans with the JVM's MBean server. It opens no port; that takes `JMX_OPTS`.
USAGE_AGGREGATION_ALIGNMENT_PERIOD_SECONDS: Ends a counting window at multiples of this period in UTC, so that with `3600` none straddles an hour. `0` turns this off.
USAGE_AGGREGATION_ENABLED: Totals DataHub's own API traffic in memory and publishes it as metrics. It is unrelated to dataset usage statistics.
USAGE_AGGREGATION_FLUSH_INTERVAL_SECONDS: How often a timer publishes the API usage counted so far.
USAGE_AGGREGATION_FLUSH_RETRY_ATTEMPTS: Tries at publishing a window, after which its counts are folded into the next one.
USAGE_AGGREGATION_FLUSH_RETRY_INITIAL_BACKOFF_MILLIS: The pause after the first failure to publish usage counts.
USAGE_AGGREGATION_MAX_CARDINALITY: Publishes early once this many distinct entries are held, which bounds memory.
USAGE_AGGREGATION_MAX_WINDOW_SECONDS: A window of usage counts that reaches this age is published, however small it is.
USAGE_AGGREGATION_MICROMETER_EXPORT_ENABLED: Sends each window's totals to the metrics registry. Needs `USAGE_AGGREGATION_ENABLED`.
