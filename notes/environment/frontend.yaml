AUTH_COOKIE_SAME_SITE: "`LAX`, `STRICT` or `NONE`. Embedding DataHub in another site needs `NONE`, which browsers accept only together with `AUTH_COOKIE_SECURE=true`."
AUTH_COOKIE_SECURE: With `true`, browsers send the session cookie over HTTPS only, so signing in over plain HTTP stops working.
AUTH_JAAS_ENABLED: Allows password sign-in for the accounts in `user.props`, among them the built-in `datahub` user. Turn it off once single sign-on works.
AUTH_NATIVE_ENABLED: Allows password sign-in, sign-up and password resets for people who joined through an invite link. Accounts in `user.props` are unaffected.
AUTH_OIDC_ACCESS_DENIED_MESSAGE: Text shown to someone who signs in at the provider but is in none of `AUTH_OIDC_REQUIRED_GROUPS`.
AUTH_OIDC_ACCESS_DENIED_REDIRECT_URL: Where to send a person who is refused access, such as your own access-request form, in place of DataHub's error.
AUTH_OIDC_ACR_VALUES: Passed to the provider as `acr_values`, to ask for a level of assurance such as multi-factor sign-in.
AUTH_OIDC_BASE_URL: The address people type to reach DataHub, such as `https://datahub.example.com`. Register it at the provider with `/callback/oidc` appended.
AUTH_OIDC_CLIENT_AUTHENTICATION_METHOD: "`client_secret_basic` puts the client's credentials in a header of the token request and `client_secret_post` puts them in its body. It must match the provider's registration."
AUTH_OIDC_CLIENT_ID: From the application you registered at the identity provider. Required once `AUTH_OIDC_ENABLED` is on.
AUTH_OIDC_CLIENT_SECRET: Issued with the client ID and also required. Sign-in fails for everyone when it expires at the provider.
AUTH_OIDC_CONNECT_TIMEOUT: Milliseconds allowed for opening a connection to the provider.
AUTH_OIDC_CUSTOM_PARAM_RESOURCE: Adds a `resource` parameter to the authorisation request, for providers such as AD FS that choose the token's audience by it.
AUTH_OIDC_DISABLE_PKCE: Leaves the PKCE code challenge out of the flow. Use it only for a provider that rejects the challenge.
AUTH_OIDC_DISCOVERY_URI: The provider's metadata document, normally ending in `/.well-known/openid-configuration`. The frontend container must be able to fetch it.
AUTH_OIDC_ENABLED: Sends visitors who have no session to the identity provider. Needs the client ID, client secret, discovery URI and base URL; the password form stays at `/login`.
AUTH_OIDC_EXTRACT_GROUPS_ENABLED: At sign-in, creates the groups named in `AUTH_OIDC_GROUPS_CLAIM` and records the user's membership. Works only with just-in-time provisioning on.
AUTH_OIDC_EXTRACT_JWT_ACCESS_TOKEN_CLAIMS: With `true`, claims in the access token join the user's profile too. The provider's access token must be a JWT.
AUTH_OIDC_GRANT_TYPE: Sent to the provider as an extra `grant_type` parameter; it does not change the flow that DataHub follows.
AUTH_OIDC_GROUPS_CLAIM: The claim that lists a user's groups; group extraction accepts several, separated by commas. Many providers send it only for an extra scope in `AUTH_OIDC_SCOPE`.
AUTH_OIDC_HTTP_RETRY_ATTEMPTS: Total tries for the token request to the provider, counting the first.
AUTH_OIDC_HTTP_RETRY_DELAY: Milliseconds before the first retry of a failed call to the provider.
AUTH_OIDC_JIT_PROVISIONING_ENABLED: Creates a user from the token's claims at first sign-in. While it is on, `AUTH_OIDC_PRE_PROVISIONING_REQUIRED` is not checked.
AUTH_OIDC_PREFERRED_JWS_ALGORITHM: The signature algorithm to expect on ID tokens, such as `RS256`. Set it if the provider advertises several and validation picks the wrong one.
AUTH_OIDC_PRE_PROVISIONING_REQUIRED: Refuses anyone who is not already a user in DataHub, for example from an earlier ingestion. Takes effect only with `AUTH_OIDC_JIT_PROVISIONING_ENABLED=false`.
AUTH_OIDC_READ_TIMEOUT: Milliseconds to wait for the provider's answer once connected.
AUTH_OIDC_REQUIRED_GROUPS: Comma-separated group names; a person must have at least one in the groups claim to sign in. Unset, the provider alone decides who gets in.
AUTH_OIDC_RESPONSE_MODE: How the provider returns its result to the callback, such as `query` or `form_post`.
AUTH_OIDC_RESPONSE_TYPE: Overrides the `response_type` of the authorisation request, which is otherwise `code`.
AUTH_OIDC_SCOPE: Separated by spaces, and replaces the whole list, so keep `openid` when you add a scope such as `groups`.
AUTH_OIDC_USER_NAME_CLAIM: Its value becomes the ID in `urn:li:corpuser:<id>`. Changing it later gives everyone a new user, without their ownership or roles.
AUTH_OIDC_USER_NAME_CLAIM_REGEX: "The first match in the claim becomes the username: `([^@]+)` keeps the part of an email address before the `@`. Sign-in fails if nothing matches."
AUTH_OIDC_USE_NONCE: With `true`, the request carries a random value that the ID token must repeat, which guards against replay.
AUTH_SESSION_TTL_HOURS: Lifetime of the `actor` cookie that the UI takes as proof of sign-in. Keep it equal to `MAX_SESSION_TOKEN_AGE` and the metadata service's `SESSION_TOKEN_DURATION_MS`, since the shortest of the three ends the session.
AUTH_VERBOSE_LOGGING: Adds detail about refused sign-ins to the log. The frontend and the metadata service each need their own copy.
BROWSER_OTEL_COLLECTOR_ENDPOINT: The OTLP collector to which the frontend forwards spans from browsers. They are produced only with `BROWSER_TRACING_ENABLED`.
DATAHUB_AKKA_MAX_HEADER_COUNT: Requests with more headers are rejected. Raise it if proxies in front of DataHub add many.
DATAHUB_AKKA_MAX_HEADER_VALUE_LENGTH: A size such as `64k`. Raise it when large single sign-on cookies get requests rejected.
DATAHUB_APP_VERSION: The version string that the frontend reports; it does not select an image.
DATAHUB_CSP_BASE_URI: Addresses that the page's `<base>` element may name. Like every Content Security Policy variable, it takes space-separated sources and replaces the whole directive.
DATAHUB_CSP_CONNECT_SRC: Origins that the UI's scripts may call. Keep `'self'`, or its GraphQL requests are blocked.
DATAHUB_CSP_DEFAULT_SRC: The fallback for kinds of content with no directive of their own, so tightening it alone leaves scripts, images and frames as they were.
DATAHUB_CSP_FRAME_ANCESTORS: Sites that may show DataHub in a frame. `'self'` prevents clickjacking, and also embedding in other tools.
DATAHUB_CSP_FRAME_SRC: Origins that DataHub may show in a frame, such as the BI tool behind a dashboard preview.
DATAHUB_CSP_IMG_SRC: If you narrow it, include the hosts of custom logos, profile pictures and images in documentation.
DATAHUB_CSP_NONCE_ENABLED: Has Play generate a Content Security Policy nonce for each request.
DATAHUB_CSP_REPORT_ONLY: Browsers log violations without blocking anything, which lets you try a stricter policy safely.
DATAHUB_GMS_CLIENT_SSL_ENABLED_PROTOCOLS: Comma-separated TLS versions that the frontend offers to the metadata service.
DATAHUB_HOME: Where the start script looks for the frontend's `bin` and `conf` folders. Change it only in a custom image.
DATAHUB_PIWIK_SITEID: An integer that the frontend repeats in its `/config` response, for a Piwik (Matomo) tracker.
DATAHUB_PIWIK_URL: Address of a Piwik (Matomo) server, published through the frontend's `/config` response.
DATAHUB_PLAY_MEM_BUFFER_SIZE: The largest request body that the frontend holds in memory, such as `20MB`. It limits ingestion that goes through `/api/gms`.
DATAHUB_SECRET:
  "1.3.0": Signs session cookies, so it must be private and the same on every frontend replica. Changing it signs everyone out.
  next: Signs session cookies, so it must be private and the same on every frontend replica. The frontend does not start with fewer than 32 bytes, and changing it signs everyone out.
DATAHUB_VERSION: In the quickstart's Compose file, the tag of the DataHub images. The frontend reports it as its version unless `DATAHUB_APP_VERSION` is set.
ENFORCE_VALID_EMAIL: Sign-up through an invite link is refused unless the address is well formed. No message is sent to verify it.
FRONTEND_BEFORE_SERVICE_UNBIND_TIMEOUT: First phase of a graceful shutdown, while the port is still open. A duration such as `20s`.
FRONTEND_GRACEFUL_SHUTDOWN_ENABLED: Lets requests finish before the frontend stops. Give the pod a termination grace period longer than the three phase timeouts together, 90 seconds unless changed.
FRONTEND_SERVICE_REQUESTS_DONE_TIMEOUT: "Second phase of a graceful shutdown: how long requests in progress may take to finish."
FRONTEND_SERVICE_STOP_TIMEOUT: Last phase of a graceful shutdown, in which the frontend releases its resources.
GOOGLE_TAG_TRACKING_ID: A Google tag ID that the frontend makes available to the UI for Google Analytics.
GRAPHQL_VERBOSE_LOGGING: Has the frontend log details of proxied GraphQL requests slower than `GRAPHQL_VERBOSE_LONG_QUERY_MILLIS`.
GRAPHQL_VERBOSE_LONG_QUERY_MILLIS: Used only with `GRAPHQL_VERBOSE_LOGGING`; faster requests are not logged.
GUEST_AUTHENTICATION_PATH: Visiting this path starts a session as the guest user, without a password. Needs `GUEST_AUTHENTICATION_ENABLED`.
HTTPS_PROXY_HOST: Proxy for the frontend's outgoing HTTPS calls, such as those to an identity provider. Ignored unless `HTTPS_PROXY_PORT` is set too.
HTTP_NON_PROXY_HOSTS: Hosts to reach directly, separated by `|` as Java expects. Include the metadata service.
HTTP_PROXY_HOST: A host name without a scheme, passed to Java as `http.proxyHost` when `HTTP_PROXY_PORT` is also set.
JAVA_MEMORY_OPTS: Heap flags for the frontend. Its start script overwrites `JAVA_OPTS`, so other JVM flags go here as well.
MAX_SESSION_TOKEN_AGE: Lifetime of the `PLAY_SESSION` cookie, as a duration such as `8h`. Change `AUTH_SESSION_TTL_HOURS` with it.
MFE_CONFIG_FILE_PATH: A YAML file in the container that lists the micro-frontends for the UI to load.
PAC4J_SESSIONSTORE_PROVIDER:
  "1.3.0": Leave it at `PlayCookieSessionStore`. With `PlayCacheSessionStore`, the OIDC callback fails and nobody can use single sign-on.
  next: "`PlayCacheSessionStore` keeps single sign-on state in the frontend's memory, not in a cookie, and needs sticky sessions with more than one replica."
PLAY_HTTPS_KEYSTORE_PATH: Keystore with the certificate and key that the frontend presents on `PLAY_HTTPS_PORT`.
PLAY_HTTPS_PORT: Makes the frontend serve TLS itself on this port, with the keystore in `PLAY_HTTPS_KEYSTORE_PATH`.
PLAY_HTTP_CONTEXT: The path under which the frontend mounts its routes. When serving DataHub from a sub-path, set it with `DATAHUB_BASE_PATH`.
PLAY_HTTP_PORT_OR_DISABLED: A port number, or `disabled` to leave only the HTTPS listener.
PROXY_STREAMING_PATH_PREFIXES: Comma-separated paths whose responses the frontend relays as they arrive, without buffering.
SSL_TRUSTSTORE_FILE: Replaces the JVM's trusted certificates in the frontend, for example to trust an identity provider with a private CA. Include any public roots you still need.
