"""For each module that Ugoki has, the names and the submodules that only the real one has.

Even a module's helpers are listed, as an editor may add an import of any name that it can see.
"""

_NAMES = """
abc: get_cache_token update_abstractmethods
array: ArrayType typecodes
ast: AST Add And AnnAssign Assert Assign AsyncFor AsyncFunctionDef AsyncWith Attribute AugAssign
  AugLoad AugStore Await BinOp BitAnd BitOr BitXor BoolOp Break Bytes Call ClassDef Compare Constant
  Continue Del Delete Dict DictComp Div Ellipsis Eq ExceptHandler Expr Expression ExtSlice FloorDiv
  For FormattedValue FunctionDef FunctionType GeneratorExp Global Gt GtE If IfExp Import ImportFrom
  In Index IntEnum Interactive Invert Is IsNot JoinedStr LShift Lambda List ListComp Load Lt LtE
  MatMult Match MatchAs MatchClass MatchMapping MatchOr MatchSequence MatchSingleton MatchStar
  MatchValue Mod Module Mult Name NameConstant NamedExpr NodeTransformer NodeVisitor Nonlocal Not
  NotEq NotIn Num Or Param Pass Pow PyCF_ALLOW_TOP_LEVEL_AWAIT PyCF_ONLY_AST PyCF_TYPE_COMMENTS
  RShift Raise Return Set SetComp Slice Starred Store Str Sub Subscript Suite Try TryStar Tuple
  TypeIgnore UAdd USub UnaryOp While With Yield YieldFrom alias arg arguments auto boolop cmpop
  comprehension contextmanager copy_location dump excepthandler expr expr_context
  fix_missing_locations get_docstring get_source_segment increment_lineno iter_child_nodes
  iter_fields keyword main match_case mod nullcontext operator parse pattern slice stmt type_ignore
  unaryop unparse walk withitem
asyncio: ALL_COMPLETED AbstractChildWatcher AbstractEventLoop AbstractEventLoopPolicy AbstractServer
  Barrier BaseEventLoop BaseProtocol BaseTransport BoundedSemaphore BrokenBarrierError
  BufferedProtocol Condition DatagramProtocol DatagramTransport DefaultEventLoopPolicy
  FIRST_COMPLETED FIRST_EXCEPTION FastChildWatcher Handle IncompleteReadError LifoQueue
  LimitOverrunError Lock MultiLoopChildWatcher PidfdChildWatcher PriorityQueue Protocol Queue
  QueueEmpty QueueFull ReadTransport Runner SafeChildWatcher SelectorEventLoop Semaphore
  SendfileNotAvailableError Server StreamReader StreamReaderProtocol StreamWriter SubprocessProtocol
  SubprocessTransport TaskGroup ThreadedChildWatcher Timeout TimerHandle Transport WriteTransport
  all_tasks as_completed create_subprocess_exec create_subprocess_shell get_child_watcher
  get_event_loop_policy iscoroutine iscoroutinefunction isfuture open_connection
  open_unix_connection run_coroutine_threadsafe set_child_watcher set_event_loop
  set_event_loop_policy shield start_server start_unix_server timeout timeout_at to_thread wait
  wrap_future
base64: MAXBINSIZE MAXLINESIZE a85decode a85encode b16decode b16encode b32decode b32encode
  b32hexdecode b32hexencode b85decode b85encode bytes_types decode encode encodebytes main test
calendar: EPOCH February HTMLCalendar IllegalWeekdayError January LocaleHTMLCalendar
  LocaleTextCalendar c calendar different_locale error format formatstring leapdays main mdays prcal
  prweek repeat timegm week weekheader
collections: UserString
collections.abc: AsyncGenerator ByteString MappingView
colorsys: ONE_SIXTH ONE_THIRD TWO_THIRD
configparser: BasicInterpolation ConverterMapping DuplicateOptionError ExtendedInterpolation
  Interpolation InterpolationDepthError InterpolationError InterpolationMissingOptionError
  InterpolationSyntaxError LegacyInterpolation MAX_INTERPOLATION_DEPTH SafeConfigParser
contextlib: AbstractAsyncContextManager AsyncContextDecorator AsyncExitStack GenericAlias MethodType
  aclosing asynccontextmanager chdir deque
copy: dispatch_table error
copyreg: add_extension clear_extension_cache constructor pickle_complex pickle_union
  remove_extension
csv: Sniffer StringIO field_size_limit get_dialect list_dialects register_dialect unregister_dialect
ctypes: ARRAY ArgumentError Array BigEndianStructure BigEndianUnion CDLL CFUNCTYPE DEFAULT_MODE
  LibraryLoader LittleEndianStructure LittleEndianUnion POINTER PYFUNCTYPE PyDLL RTLD_GLOBAL
  RTLD_LOCAL SetPointerType Structure Union addressof alignment byref c_bool c_buffer c_byte c_char
  c_char_p c_double c_float c_int c_int16 c_int32 c_int64 c_int8 c_long c_longdouble c_longlong
  c_short c_size_t c_ssize_t c_ubyte c_uint c_uint16 c_uint32 c_uint64 c_uint8 c_ulong c_ulonglong
  c_ushort c_void_p c_voidp c_wchar c_wchar_p cast cdll create_string_buffer create_unicode_buffer
  get_errno memmove memset pointer py_object pydll pythonapi resize set_errno sizeof string_at
  wintypes wstring_at
dataclasses: FunctionType GenericAlias
datetime: datetime_CAPI
enum: CONFORM CONTINUOUS DynamicClassAttribute EJECT EnumCheck FlagBoundary KEEP MappingProxyType
  NAMED_FLAGS ReprEnum STRICT UNIQUE bin global_enum global_enum_repr global_flag_repr global_str
  member nonmember pickle_by_enum_name pickle_by_global_name property reduce show_flag_values verify
fnmatch: translate
fractions: Decimal
functools: GenericAlias RLock WRAPPER_ASSIGNMENTS WRAPPER_UPDATES get_cache_token namedtuple
  recursive_repr singledispatch singledispatchmethod
gc: DEBUG_COLLECTABLE DEBUG_LEAK DEBUG_SAVEALL DEBUG_STATS DEBUG_UNCOLLECTABLE callbacks get_count
  get_debug get_freeze_count get_objects get_referents get_referrers get_stats is_finalized
  is_tracked set_debug
glob: glob0 glob1 has_magic magic_check magic_check_bytes
importlib: find_loader invalidate_caches metadata reload resources util
inspect: ArgInfo Arguments Attribute BlockFinder BoundArguments CORO_CLOSED CORO_CREATED
  CORO_RUNNING CORO_SUSPENDED CO_ASYNC_GENERATOR CO_COROUTINE CO_GENERATOR CO_ITERABLE_COROUTINE
  CO_NESTED CO_NEWLOCALS CO_NOFREE CO_OPTIMIZED CO_VARARGS CO_VARKEYWORDS ClassFoundException
  ClosureVars EndOfBlock FrameInfo FullArgSpec GEN_CLOSED GEN_CREATED GEN_RUNNING GEN_SUSPENDED
  OrderedDict Parameter Signature TPFLAGS_IS_ABSTRACT Traceback attrgetter classify_class_attrs
  cleandoc findsource formatannotation formatannotationrelativeto formatargvalues get_annotations
  getabsfile getargs getargvalues getattr_static getblock getcallargs getclasstree getclosurevars
  getcomments getcoroutinelocals getcoroutinestate getdoc getframeinfo getfullargspec
  getgeneratorlocals getgeneratorstate getinnerframes getlineno getmembers_static getmodulename
  getmro getouterframes getsource getsourcelines indentsize isabstract isasyncgen isasyncgenfunction
  isawaitable isbuiltin iscode iscoroutine iscoroutinefunction isdatadescriptor isframe
  isgeneratorfunction isgetsetdescriptor iskeyword ismemberdescriptor ismethoddescriptor
  ismethodwrapper isroutine istraceback modulesbyfile namedtuple signature stack trace unwrap
  walktree
io: BlockingIOError BufferedRWPair BufferedRandom BufferedReader BufferedWriter
  IncrementalNewlineDecoder RawIOBase open_code text_encoding
json: detect_encoding
logging: BufferingFormatter Filter Filterer GenericAlias LoggerAdapter Manager PercentStyle
  PlaceHolder RootLogger StrFormatStyle StringTemplateStyle Template addLevelName captureWarnings
  config currentframe getLevelNamesMapping getLogRecordFactory getLoggerClass handlers lastResort
  logMultiprocessing logProcesses logThreads makeLogRecord raiseExceptions setLogRecordFactory
  setLoggerClass shutdown
numbers: ABCMeta abstractmethod
operator: ilshift imatmul ipow irshift length_hint
os: CLD_CONTINUED CLD_DUMPED CLD_EXITED CLD_KILLED CLD_STOPPED CLD_TRAPPED EFD_CLOEXEC EFD_NONBLOCK
  EFD_SEMAPHORE EX_CANTCREAT EX_CONFIG EX_DATAERR EX_IOERR EX_NOHOST EX_NOINPUT EX_NOPERM EX_NOUSER
  EX_OK EX_OSERR EX_OSFILE EX_PROTOCOL EX_SOFTWARE EX_TEMPFAIL EX_UNAVAILABLE EX_USAGE F_LOCK F_TEST
  F_TLOCK F_ULOCK GRND_NONBLOCK GRND_RANDOM GenericAlias MFD_ALLOW_SEALING MFD_CLOEXEC MFD_HUGETLB
  MFD_HUGE_16GB MFD_HUGE_16MB MFD_HUGE_1GB MFD_HUGE_1MB MFD_HUGE_256MB MFD_HUGE_2GB MFD_HUGE_2MB
  MFD_HUGE_32MB MFD_HUGE_512KB MFD_HUGE_512MB MFD_HUGE_64KB MFD_HUGE_8MB MFD_HUGE_MASK
  MFD_HUGE_SHIFT Mapping MutableMapping NGROUPS_MAX O_ACCMODE O_APPEND O_ASYNC O_CLOEXEC O_CREAT
  O_DIRECT O_DIRECTORY O_DSYNC O_EXCL O_FSYNC O_LARGEFILE O_NDELAY O_NOATIME O_NOCTTY O_NOFOLLOW
  O_NONBLOCK O_PATH O_RDONLY O_RDWR O_RSYNC O_SYNC O_TMPFILE O_TRUNC O_WRONLY POSIX_FADV_DONTNEED
  POSIX_FADV_NOREUSE POSIX_FADV_NORMAL POSIX_FADV_RANDOM POSIX_FADV_SEQUENTIAL POSIX_FADV_WILLNEED
  POSIX_SPAWN_CLOSE POSIX_SPAWN_DUP2 POSIX_SPAWN_OPEN PRIO_PGRP PRIO_PROCESS PRIO_USER P_ALL
  P_NOWAIT P_NOWAITO P_PGID P_PID P_PIDFD P_WAIT RTLD_DEEPBIND RTLD_GLOBAL RTLD_LAZY RTLD_LOCAL
  RTLD_NODELETE RTLD_NOLOAD RTLD_NOW RWF_APPEND RWF_DSYNC RWF_HIPRI RWF_NOWAIT RWF_SYNC SCHED_BATCH
  SCHED_FIFO SCHED_IDLE SCHED_OTHER SCHED_RESET_ON_FORK SCHED_RR SEEK_DATA SEEK_HOLE SPLICE_F_MORE
  SPLICE_F_MOVE SPLICE_F_NONBLOCK ST_APPEND ST_MANDLOCK ST_NOATIME ST_NODEV ST_NODIRATIME ST_NOEXEC
  ST_NOSUID ST_RDONLY ST_RELATIME ST_SYNCHRONOUS ST_WRITE TMP_MAX WCONTINUED WCOREDUMP WEXITED
  WEXITSTATUS WIFCONTINUED WIFEXITED WIFSIGNALED WIFSTOPPED WNOHANG WNOWAIT WSTOPPED WSTOPSIG
  WTERMSIG WUNTRACED XATTR_CREATE XATTR_REPLACE XATTR_SIZE_MAX abort chmod chown chroot close
  closerange confstr confstr_names copy_file_range cpu_count ctermid defpath device_encoding dup
  dup2 environb eventfd eventfd_read eventfd_write execl execle execlp execlpe execv execve execvp
  execvpe fchdir fchmod fchown fdatasync fdopen fork forkpty fpathconf fsdecode fsencode fstat
  fstatvfs fsync ftruncate fwalk get_blocking get_exec_path get_inheritable get_terminal_size
  getcwdb getegid getenvb geteuid getgid getgrouplist getgroups getloadavg getlogin getpgid getpgrp
  getpid getppid getpriority getrandom getresgid getresuid getsid getuid getxattr initgroups isatty
  kill killpg lchown link listxattr lockf login_tty lseek lstat major makedev memfd_create minor
  mkfifo mknod nice open openpty pathconf pathconf_names pidfd_open pipe pipe2 popen posix_fadvise
  posix_fallocate posix_spawn posix_spawnp pread preadv pwrite pwritev read readlink readv
  register_at_fork removedirs removexattr renames sched_get_priority_max sched_get_priority_min
  sched_getaffinity sched_getparam sched_getscheduler sched_param sched_rr_get_interval
  sched_setaffinity sched_setparam sched_setscheduler sched_yield sendfile set_blocking
  set_inheritable setegid seteuid setgid setgroups setpgid setpgrp setpriority setregid setresgid
  setresuid setreuid setsid setuid setxattr spawnl spawnle spawnlp spawnlpe spawnv spawnve spawnvp
  spawnvpe splice startfile stat stat_result statvfs statvfs_result strerror supports_bytes_environ
  supports_dir_fd supports_effective_ids supports_fd supports_follow_symlinks symlink sync sysconf
  sysconf_names tcgetpgrp tcsetpgrp terminal_size times times_result truncate ttyname umask uname
  uname_result unsetenv utime wait wait3 wait4 waitid waitid_result waitpid waitstatus_to_exitcode
  write writev
os.path: defpath devnull getatime getctime getmtime ismount lexists samefile sameopenfile samestat
  supports_unicode_filenames
pathlib: EBADF ELOOP ENOENT ENOTDIR PureWindowsPath S_ISBLK S_ISCHR S_ISDIR S_ISFIFO S_ISLNK S_ISREG
  S_ISSOCK Sequence WindowsPath attrgetter urlquote_from_bytes
pickle: ADDITEMS APPEND APPENDS BINBYTES BINBYTES8 BINFLOAT BINGET BININT BININT1 BININT2 BINPERSID
  BINPUT BINSTRING BINUNICODE BINUNICODE8 BUILD BYTEARRAY8 DICT DUP EMPTY_DICT EMPTY_LIST EMPTY_SET
  EMPTY_TUPLE EXT1 EXT2 EXT4 FALSE FLOAT FRAME FROZENSET FunctionType GET GLOBAL INST INT LIST LONG
  LONG1 LONG4 LONG_BINGET LONG_BINPUT MARK MEMOIZE NEWFALSE NEWOBJ NEWOBJ_EX NEWTRUE NEXT_BUFFER
  NONE OBJ PERSID POP POP_MARK PROTO PUT PickleBuffer PyStringMap READONLY_BUFFER REDUCE SETITEM
  SETITEMS SHORT_BINBYTES SHORT_BINSTRING SHORT_BINUNICODE STACK_GLOBAL STOP STRING TRUE TUPLE
  TUPLE1 TUPLE2 TUPLE3 UNICODE bytes_types compatible_formats decode_long dispatch_table encode_long
  format_version islice maxsize pack partial unpack whichmodule
platform: architecture freedesktop_os_release java_ver libc_ver mac_ver python_branch python_build
  python_compiler python_revision system_alias uname uname_result win32_edition win32_is_iot
  win32_ver
pprint: isreadable isrecursive saferepr
queue: heappop heappush
random: BPF LOG4 NV_MAGICCONST RECIP_BPF SG_MAGICCONST TWOPI
re: DEBUG L LOCALE RegexFlag Scanner T TEMPLATE template
statistics: Decimal NormalDist bisect_left bisect_right defaultdict erf exp fabs fsum groupby hypot
  log median_grouped mul namedtuple reduce repeat sqrt tau
string: Formatter
struct: pack_into
sys: abiflags addaudithook api_version audit base_exec_prefix breakpointhook builtin_module_names
  call_tracing copyright displayhook excepthook exec_prefix float_repr_style get_asyncgen_hooks
  get_coroutine_origin_tracking_depth get_int_max_str_digits getallocatedblocks getdlopenflags
  getfilesystemencodeerrors getprofile getswitchinterval gettrace hash_info is_finalizing meta_path
  orig_argv path_hooks path_importer_cache platlibdir pycache_prefix set_asyncgen_hooks
  set_coroutine_origin_tracking_depth set_int_max_str_digits setdlopenflags setswitchinterval
  stdlib_module_names thread_info unraisablehook warnoptions
threading: Barrier BoundedSemaphore BrokenBarrierError Condition Event ExceptHookArgs Semaphore
  TIMEOUT_MAX ThreadError WeakSet activeCount active_count currentThread current_thread enumerate
  excepthook get_ident get_native_id getprofile gettrace local main_thread setprofile settrace
  stack_size
time: CLOCK_BOOTTIME CLOCK_MONOTONIC CLOCK_MONOTONIC_RAW CLOCK_PROCESS_CPUTIME_ID CLOCK_REALTIME
  CLOCK_TAI CLOCK_THREAD_CPUTIME_ID clock_getres clock_gettime clock_gettime_ns clock_settime
  clock_settime_ns get_clock_info pthread_getcpuclockid thread_time thread_time_ns tzset
traceback: StackSummary TracebackException clear_frames extract_stack extract_tb format_list
  format_stack format_tb print_last print_list print_stack print_tb suppress walk_stack walk_tb
types: AsyncGeneratorType CellType ClassMethodDescriptorType CodeType CoroutineType
  DynamicClassAttribute FrameType GenericAlias GetSetDescriptorType MemberDescriptorType
  MethodDescriptorType MethodWrapperType TracebackType UnionType WrapperDescriptorType coroutine
  new_class prepare_class resolve_bases
typing: ABCMeta AbstractSet AsyncContextManager AsyncGenerator ByteString CT_co EXCLUDED_ATTRIBUTES
  ForwardRef GenericAlias KT MappingView MethodDescriptorType MethodWrapperType NamedTupleMeta
  ParamSpecArgs ParamSpecKwargs SupportsBytes SupportsComplex T T_co T_contra VT VT_co V_co
  WrapperDescriptorType abstractmethod assert_type clear_overloads dataclass_transform defaultdict
  get_args get_origin get_overloads io is_typeddict no_type_check_decorator re reveal_type
warnings: WarningMessage defaultaction formatwarning onceregistry showwarning warn_explicit
"""

_SUBMODULES = """
PIL: ContainerIO ExifTags ImageChops ImageCms ImageDraw2 ImageFile ImageGrab ImageMath ImageMode
  ImageMorph ImagePalette ImagePath ImageQt ImageShow ImageStat ImageText ImageTransform ImageWin
  JpegPresets PSDraw PdfParser TarIO TiffTags features report
asyncio: base_events base_futures base_subprocess base_tasks constants coroutines events exceptions
  format_helpers futures locks log mixins proactor_events protocols queues runners selector_events
  sslproto staggered streams subprocess taskgroups tasks threads timeouts transports trsock
  unix_events windows_events windows_utils
ctypes: macholib test util wintypes
importlib: abc machinery metadata readers resources simple util
json: scanner tool
logging: config handlers
pgzero: soundfmt
pygame: _sdl2 bufferproxy camera docs examples ftfont geometry imageext macosx midi newbuffer
  pixelcopy pkgdata pypm rwobject scrap sndarray surfarray surflock tests window
tkinter: commondialog dialog dnd test tix
"""


def _lists(table: str, module: str, name: str) -> bool:
    entries = table.replace("\n  ", " ")
    return name in entries.partition(f"\n{module}: ")[2].partition("\n")[0].split()


def lacks(module: str, name: str) -> bool:
    return _lists(_NAMES, module, name)


def lacks_submodule(package: str, name: str) -> bool:
    return _lists(_SUBMODULES, package, name)
