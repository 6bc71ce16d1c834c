"""Modules that a computer with Python may have, and that Ugoki does not run.

Importing one of these is not the student's mistake. Any other name that cannot be found is.
"""

# The code lab lacks even these.
_GAMES = "pygame pgzero pgzrun tkinter PIL"
_STANDARD = """argparse atexit audioop binascii bz2 cProfile cgi cgitb cmath cmd code
codecs codeop concurrent contextvars curses dbm decimal difflib dis distutils doctest email
encodings errno faulthandler fcntl filecmp fileinput ftplib gc getopt getpass gettext graphlib grp
gzip hashlib hmac html http idlelib imaplib imghdr imp inspect ipaddress lib2to3 linecache locale
lzma marshal mimetypes mmap msvcrt multiprocessing ntpath optparse pdb pkgutil posixpath profile
pstats pty pwd pydoc readline reprlib resource runpy sched secrets select selectors shelve shlex
shutil signal site smtplib socket socketserver sqlite3 sre_constants sre_parse ssl stat subprocess
symtable sysconfig tarfile telnetlib tempfile termios test this _thread timeit token tokenize
tomllib trace tracemalloc tty turtle turtledemo unicodedata unittest urllib uuid wave weakref
webbrowser winreg winsound wsgiref xml xmlrpc zipfile zlib zoneinfo"""
_INSTALLED = """IPython OpenGL PyQt5 PyQt6 PySide6 PySimpleGUI arcade bs4 colorama customtkinter cv2
easygui flask japanize_matplotlib keyboard kivy matplotlib mcpi microbit numba numpy openpyxl pandas
pkg_resources playsound py5 pyautogui pygame_gui pygame_menu pyglet pymunk pynput pytest pytmx
pyttsx3 pyxel requests scipy serial setuptools simpleaudio sklearn sympy tensorflow torch tqdm
typing_extensions ursina yaml"""
_PYTHONISTA = "scene ui sound console canvas motion dialogs"

NAMES = f"{_GAMES} {_STANDARD} {_INSTALLED} {_PYTHONISTA}".split()

# For each standard module that Ugoki has, the names that only the real one has.
_ATTRIBUTES = """
abc: get_cache_token update_abstractmethods
array: ArrayType typecodes
ast: AST NodeTransformer NodeVisitor dump parse unparse walk
asyncio: Condition LifoQueue Lock PriorityQueue Queue Runner Semaphore all_tasks as_completed
  create_subprocess_exec iscoroutine iscoroutinefunction open_connection set_event_loop shield
  start_server timeout to_thread wait
base64: a85decode a85encode b16decode b16encode b32decode b32encode b32hexdecode b32hexencode
  b85decode b85encode decode encode encodebytes
calendar: HTMLCalendar LocaleTextCalendar calendar leapdays prcal timegm weekheader
collections: UserString
configparser: BasicInterpolation ConverterMapping DuplicateOptionError ExtendedInterpolation
  Interpolation InterpolationDepthError InterpolationError InterpolationMissingOptionError
  InterpolationSyntaxError LegacyInterpolation MAX_INTERPOLATION_DEPTH SafeConfigParser
contextlib: AbstractAsyncContextManager AsyncExitStack aclosing asynccontextmanager chdir
copyreg: add_extension clear_extension_cache constructor remove_extension
csv: Sniffer field_size_limit get_dialect list_dialects register_dialect unregister_dialect
ctypes: CDLL POINTER Structure byref c_bool c_char_p c_double c_float c_int c_long c_uint c_ulong
  c_void_p cast cdll create_string_buffer pointer sizeof wintypes
enum: CONFORM CONTINUOUS EJECT EnumCheck FlagBoundary KEEP NAMED_FLAGS ReprEnum STRICT UNIQUE
  global_enum global_enum_repr global_flag_repr global_str member nonmember pickle_by_enum_name
  pickle_by_global_name property verify
fnmatch: translate
functools: WRAPPER_ASSIGNMENTS WRAPPER_UPDATES singledispatch singledispatchmethod
importlib: invalidate_caches reload resources util metadata
io: BlockingIOError BufferedRWPair BufferedRandom BufferedReader BufferedWriter
  IncrementalNewlineDecoder RawIOBase open_code text_encoding
logging: BufferingFormatter Filter LoggerAdapter addLevelName captureWarnings getLevelNamesMapping
  getLogRecordFactory getLoggerClass lastResort makeLogRecord raiseExceptions setLogRecordFactory
  setLoggerClass shutdown config handlers
operator: ilshift imatmul ipow irshift length_hint
os: abort chmod close cpu_count execl execv fdopen fork fsdecode fsencode fstat fsync
  get_terminal_size getlogin getpid getuid isatty kill link lstat open popen read readlink
  removedirs renames stat strerror symlink times truncate uname unsetenv utime write startfile
pathlib: PureWindowsPath WindowsPath
platform: architecture mac_ver uname
pprint: isreadable isrecursive saferepr
re: L LOCALE RegexFlag template
statistics: NormalDist median_grouped
string: Formatter
struct: pack_into
threading: Barrier BoundedSemaphore BrokenBarrierError Condition Event ExceptHookArgs Semaphore
  TIMEOUT_MAX ThreadError active_count current_thread enumerate excepthook get_ident get_native_id
  getprofile gettrace local main_thread setprofile settrace stack_size
time: get_clock_info thread_time thread_time_ns tzset
traceback: StackSummary TracebackException clear_frames extract_stack extract_tb format_list
  format_stack format_tb print_last print_stack print_tb walk_stack walk_tb
types: AsyncGeneratorType CellType ClassMethodDescriptorType CodeType CoroutineType
  DynamicClassAttribute FrameType GenericAlias GetSetDescriptorType MemberDescriptorType
  MethodDescriptorType MethodWrapperType TracebackType UnionType WrapperDescriptorType coroutine
  new_class prepare_class resolve_bases
typing: AbstractSet AsyncContextManager AsyncGenerator ByteString ForwardRef MappingView
  ParamSpecArgs ParamSpecKwargs SupportsBytes SupportsComplex assert_type clear_overloads
  dataclass_transform get_args get_origin get_overloads is_typeddict no_type_check_decorator
  reveal_type
warnings: formatwarning showwarning warn_explicit
os.path: defpath devnull getatime getctime getmtime ismount lexists samefile sameopenfile samestat
  supports_unicode_filenames
collections.abc: AsyncGenerator ByteString MappingView
"""


def lacks(module: str, name: str) -> bool:
    entries = _ATTRIBUTES.replace("\n  ", " ")
    return name in entries.partition(f"\n{module}: ")[2].partition("\n")[0].split()
